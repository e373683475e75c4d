import type { ModelSettings } from '@atrium/service';
import { AzureChatOpenAICompletions, ChatOpenAICompletions } from '@langchain/openai';
import { codeOf, statusOf } from '../../platform/cause.js';
import { responses } from './openai-responses.js';
import { NO_KEY, type Provider } from './provider.js';

const AZURE_DATED_VERSION = '2024-10-21';

/** How a server says that this model takes tools only on the Responses API. */
const WANTS_RESPONSES =
  /\/responses\b|responses api|operation is unsupported|does not work with the specified/i;
const UNSUPPORTED_MODEL =
  /model\b.{0,60}\b(not supported|unsupported)|(not supported|unsupported)\b.{0,60}\bmodel/i;

export function isOpenAi(url: string | undefined): boolean {
  return url === undefined || /(^|\.)api\.openai\.com$/.test(new URL(url).hostname);
}

export function openai({ name, url, apiKey = NO_KEY }: ModelSettings): Provider {
  const fields = { model: name, apiKey, configuration: { baseURL: url }, maxRetries: 0 };
  const client = new ChatOpenAICompletions(fields);
  const [modern, compatible] = [withCacheKey(responses(fields)), withCacheKey({ client: () => client })];
  return isOpenAi(url)
    ? orElse(modern, lacksResponses, compatible)
    : orElse(compatible, ({ message }) => WANTS_RESPONSES.test(message), modern);
}

/** New models need the v1 endpoint, and some regions, gateways and other makers' models the dated one. */
export function azure({ name, url = '', apiKey = NO_KEY, apiVersion = '' }: ModelSettings): Provider {
  const endpoint = url.replace(/\/openai(\/v1)?$/, '');
  const configuration = { baseURL: `${endpoint}/openai/v1`, defaultHeaders: { 'api-key': apiKey } };
  const v1 = withCacheKey(responses({ model: name, apiKey, configuration, maxRetries: 0 }));
  const isDated = /^\d{4}-/.test(apiVersion);
  const client = new AzureChatOpenAICompletions({
    model: name,
    azureOpenAIApiDeploymentName: name,
    azureOpenAIEndpoint: endpoint,
    azureOpenAIApiKey: apiKey,
    azureOpenAIApiVersion: isDated ? apiVersion : AZURE_DATED_VERSION,
    maxRetries: 0,
  });
  const dated: Provider = { client: () => client };
  return isDated
    ? orElse(dated, (error) => lacksPath(error) || WANTS_RESPONSES.test(error.message), v1)
    : orElse(v1, lacksResponses, dated);
}

/** A mistyped model is a 404 too, and the other API would only hide that. */
function lacksPath(error: Error): boolean {
  const isModelMissing = /^(model_not_found|DeploymentNotFound)$/.test(String(codeOf(error)));
  return [404, 405].includes(statusOf(error) ?? 0) && !isModelMissing;
}

function lacksResponses(error: Error): boolean {
  return lacksPath(error) || (statusOf(error) === 400 && UNSUPPORTED_MODEL.test(error.message));
}

function orElse(first: Provider, isRefusal: (error: Error) => boolean, second: Provider): Provider {
  return {
    ...first,
    adaptedTo(error) {
      const adapted = first.adaptedTo?.(error);
      if (adapted) return orElse(adapted, isRefusal, second);
      return isRefusal(error) ? second : undefined;
    },
  };
}

/** Some compatible servers refuse a field that they do not know. */
function withCacheKey(provider: Provider): Provider {
  return {
    ...provider,
    options: { ...provider.options, promptCacheKey: 'atrium' },
    adaptedTo(error) {
      if (error.message.includes('prompt_cache_key')) return provider;
      const adapted = provider.adaptedTo?.(error);
      return adapted && withCacheKey(adapted);
    },
  };
}
