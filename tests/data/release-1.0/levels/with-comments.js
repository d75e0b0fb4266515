// author: me
// My first cave
// # second draft
const terrain = `
１　　　
■■Ｆ■
　　　　
　　　　
　　　　
　　　　
　　　　
　　　　
　　　　
　　　　
　　　　
　　　　
　　　　
　　　　
　　　　
　　　　
`;
