const terrain = `
　
　
　
　
　
　
　
　
　
　
　
　
　
　
　
■
`;
