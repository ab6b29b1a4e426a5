// lunr's source files add themselves to this name.
globalThis.lunr = {};
