// name: With code
// A note of the designer's
let lives = 3;
const terrain = `
１　　　
■■Ｆ■
　　　　
　　　　
　　　　
　　　　
　　　　
　　　　
　　　　
　　　　
　　　　
　　　　
　　　　
　　　　
　　　　
　　　　
`;
start(terrain);
