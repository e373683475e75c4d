import { CatalogController } from '../../channels/web/catalog.controller.js';
import { PromptsController } from '../../channels/web/prompts.controller.js';
import { ChangeServers } from '../../admin/servers/change-servers.tool.js';
import { ListServers } from '../../admin/servers/list-servers.tool.js';
import { ServerTools } from '../../admin/servers/server-tools.tool.js';

export const mountControllers = [CatalogController, PromptsController];
export const mountProviders = [ChangeServers, ListServers, ServerTools];
