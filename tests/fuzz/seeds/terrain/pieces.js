var terrain = ('1 m\r\n' + /* top */ [
  "■■", // ground
  '\x66',
].join('\n'));
