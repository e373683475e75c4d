// The image's health check, since it has no curl.
import { get } from 'node:http';

get(`http://127.0.0.1:${process.env.ATRIUM_PORT}/readyz`, (response) => {
  process.exitCode = response.statusCode === 200 ? 0 : 1;
  response.pipe(process.stdout);
}).on('error', (error) => {
  console.log(error.message);
  process.exitCode = 1;
});
