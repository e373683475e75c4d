import { CatalogController } from '../tools/catalog.controller.js';
import { PromptsController } from '../tools/prompts.controller.js';
import { ChangeServers } from './admin/change-servers.tool.js';
import { ListServers } from './admin/list-servers.tool.js';
import { ServerTools } from './admin/server-tools.tool.js';

export const mountControllers = [CatalogController, PromptsController];
export const mountProviders = [ChangeServers, ListServers, ServerTools];
