{
  "name": "@atrium/__name__",
  "version": "0.1.0",
  "description": "The __name__ department.",
  "private": true,
  "license": "MIT",
  "type": "module",
  "scripts": {
    "generate": "node ../../packages/schema-tools/dist/main.js generate __name__",
    "build": "tsc",
    "typecheck": "tsc --noEmit"
  },
  "dependencies": {
    "@atrium/database": "workspace:*",
    "@atrium/directory": "workspace:*",
    "@atrium/mcp-kit": "workspace:*",
    "@atrium/messages": "workspace:*",
    "@atrium/service": "workspace:*",
    "@atrium/time": "workspace:*",
    "@nestjs/common": "catalog:",
    "@prisma/client": "catalog:",
    "reflect-metadata": "catalog:",
    "rxjs": "catalog:",
    "zod": "catalog:"
  },
  "devDependencies": {
    "@atrium/schema-tools": "workspace:*"
  }
}
