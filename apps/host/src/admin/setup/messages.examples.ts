import type { ToolExamples } from '@atrium/mcp-kit';
