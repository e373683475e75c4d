import type { ModelSettings } from '@atrium/service';
import { AzureChatOpenAI, ChatOpenAI } from '@langchain/openai';
import { leanFetch } from './lean-fetch.js';
import { NO_KEY, type Provider } from './provider.js';

export function openai({ name, url, apiKey = NO_KEY }: ModelSettings): Provider {
  const client = new ChatOpenAI({
    model: name,
    apiKey,
    configuration: { baseURL: url, fetch: leanFetch },
    maxRetries: 0,
  });
  let promptCacheKey: string | undefined = 'atrium';
  return {
    client: () => client,
    options: () => ({ promptCacheKey }),
    // Some compatible servers refuse a field that they do not know.
    adaptsTo({ message }) {
      if (!message.includes('prompt_cache_key')) return false;
      promptCacheKey = undefined;
      return true;
    },
  };
}

export function azure({ name, url, apiKey, apiVersion }: ModelSettings): Provider {
  const client = new AzureChatOpenAI({
    model: name,
    azureOpenAIApiDeploymentName: name,
    azureOpenAIEndpoint: url,
    azureOpenAIApiKey: apiKey,
    azureOpenAIApiVersion: apiVersion,
    configuration: { fetch: leanFetch },
    maxRetries: 0,
  });
  return { client: () => client };
}
