import { setSourceMapsSupport } from 'node:module';

// Unlike --enable-source-maps this leaves out the libraries' maps, which take long to read and much memory to keep.
setSourceMapsSupport(true, { nodeModules: false });
