import { getLlama, type LlamaContextSequence, type Token } from 'node-llama-cpp';

const CONTEXT_TOKENS = 8192;

/** One call's work, in tokens. */
export interface Work {
  cached: number;
  read: number;
  written: number;
}

/** node-llama-cpp with nothing around it: no template, no grammar and no other process. */
export class Library implements AsyncDisposable {
  private constructor(private readonly sequence: LlamaContextSequence) {}

  /** By default with a thread for each core, since the library's own minimum of four would flatter Atrium. */
  static async load(modelPath: string, threads: number | undefined, cpus: number): Promise<Library> {
    const llama = await getLlama({ build: 'never', skipDownload: true });
    llama.maxThreads = threads ?? Math.min(llama.cpuMathCores, cpus);
    const model = await llama.loadModel({ modelPath });
    return new Library((await model.createContext({ contextSize: CONTEXT_TOKENS })).getSequence());
  }

  /** Filling the cache is not timed. */
  async secondsFor({ cached, read, written }: Work): Promise<number> {
    const { sequence } = this;
    const prompt = sequence.model.tokenize(' Please book a room for six at noon.'.repeat(cached + read));
    const part = (from: number, to: number): Token[] => prompt.slice(from, to);
    await sequence.adaptStateToTokens(part(0, cached), false);
    await sequence.evaluateWithoutGeneratingNewTokens(part(sequence.nextTokenIndex, cached));

    const startedAt = performance.now();
    const tokens = sequence.evaluate(part(cached, cached + read), { yieldEogToken: true });
    for (let count = 0; count < written; count++) await tokens.next();
    await tokens.return();
    return (performance.now() - startedAt) / 1000;
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.sequence.model.dispose();
  }
}
