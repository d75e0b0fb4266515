// Runs before a page's own script. It takes over the clock, and notes what the module shows and plays.
{
    let now = 0;
    let nextFrame;
    let started;
    const texts = new Map();
    const spy = (window.spy = { labels: {}, loudest: 0, ready: new Promise((resolve) => (started = resolve)) });

    window.requestAnimationFrame = (callback) => {
        nextFrame = callback;
        started();
    };
    spy.frames = (count, hertz = 60) => {
        while (count-- > 0) nextFrame((now += 1000 / hertz));
    };
    // A tick at a time, without pictures.
    spy.hurry = (ticks) => {
        while (ticks-- > 0) spy.game.advance((now += 1000 / 60), false);
    };

    const instantiate = WebAssembly.instantiate;
    WebAssembly.instantiate = async (bytes, imports) => {
        const { imageOfText, drawImage, showFullScreenButton } = imports.page;
        let labels = {};
        imports.page.imageOfText = (address, ...rest) => {
            const [start, size] = new Uint32Array(spy.game.memory.buffer, address, 2);
            const image = imageOfText(address, ...rest);
            texts.set(image, new TextDecoder().decode(new Uint8Array(spy.game.memory.buffer, start, size)));
            return image;
        };
        imports.page.drawImage = (image, x, y, width, height, ...rest) => {
            if (texts.has(image)) labels[texts.get(image)] = [x + width / 2, y + height / 2].map((at) => at / devicePixelRatio);
            drawImage(image, x, y, width, height, ...rest);
        };
        // Each picture ends with this.
        imports.page.showFullScreenButton = (label) => {
            [spy.labels, labels] = [labels, {}];
            showFullScreenButton(label);
        };
        const made = await instantiate(bytes, imports);
        spy.game = made.instance.exports;
        return made;
    };

    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function (when) {
        spy.loudest = Math.max(spy.loudest, ...this.buffer.getChannelData(0));
        start.call(this, when);
    };
}
