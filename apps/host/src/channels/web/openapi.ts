import type { ToolInfo } from '@atrium/contracts';
import { bearerToken, Public } from '@atrium/service';
import { Controller, Get, Headers, type INestApplication, Injectable } from '@nestjs/common';
import { DocumentBuilder, type OpenAPIObject, SwaggerModule } from '@nestjs/swagger';
import { z } from 'zod';
import { Accounts } from '../../identity/accounts.js';
import { Catalog } from '../../servers/catalog.js';
import { ApiRoute, PROBLEM_RESPONSE } from '../../platform/http/api-route.js';

type PathItem = OpenAPIObject['paths'][string];

@Injectable()
export class OpenApi {
  /** Set at start-up. The document is built when it is first asked for. */
  app!: INestApplication;
  private routes: OpenAPIObject | undefined;

  document(tools: ToolInfo[]): OpenAPIObject {
    const about = new DocumentBuilder()
      .setOpenAPIVersion('3.1.0')
      .setTitle('Atrium')
      .setVersion('1')
      .addBearerAuth({ type: 'http', bearerFormat: 'opaque' })
      .addSecurityRequirements('bearer');
    this.routes ??= SwaggerModule.createDocument(this.app, about.build());
    const general = this.routes.paths['/api/tools/{name}'];
    const toolPaths = tools.map((tool) => [`/api/tools/${tool.name}`, pathOf(tool, general)] as const);
    return { ...this.routes, paths: { ...this.routes.paths, ...Object.fromEntries(toolPaths) } };
  }
}

function pathOf(tool: ToolInfo, general: PathItem | undefined): PathItem {
  const json = (schema: object): Record<string, { schema: object }> => ({ 'application/json': { schema } });
  const properties = { data: tool.outputSchema ?? {}, text: { type: 'string' }, card: { type: 'object' } };
  return {
    post: {
      operationId: tool.name,
      tags: [tool.server],
      summary: tool.title,
      description: tool.description,
      parameters: tool.previews
        ? general?.post?.parameters?.filter((each) => 'in' in each && each.in !== 'path')
        : [],
      requestBody: { content: json(tool.inputSchema) },
      responses: {
        200: { description: tool.title, content: json({ type: 'object', properties }) },
        default: PROBLEM_RESPONSE,
      },
    },
  };
}

@Controller()
export class OpenApiController {
  constructor(
    private readonly openApi: OpenApi,
    private readonly accounts: Accounts,
    private readonly catalog: Catalog,
  ) {}

  @Public()
  @Get('api/openapi.json')
  @ApiRoute("This document. With a token it has an entry for each of that person's tools", z.looseObject({}))
  async read(@Headers() headers: Record<string, string>): Promise<OpenAPIObject> {
    const token = bearerToken(headers.authorization);
    const identity = token ? await this.accounts.byToken(token) : undefined;
    return this.openApi.document(identity ? (await this.catalog.toolsFor(identity.caller)).all : []);
  }
}
