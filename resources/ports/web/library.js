// The functions that the program calls in JavaScript. Emscripten links them in.
addToLibrary({
  tellPage__proxy: 'sync',
  tellPage__sig: 'vp',
  /** @param {number} message Points to JSON in UTF-8. */
  tellPage: (message) => Module['onMessage'](UTF8ToString(message)),

  // What std::thread::hardware_concurrency() gives. CMakeLists.txt starts threads for this many.
  emscripten_num_logical_cores: () => Math.min(navigator.hardwareConcurrency, 4),
});
