import { runApp } from '@atrium/service';
import { app } from './app.js';

runApp(app);
