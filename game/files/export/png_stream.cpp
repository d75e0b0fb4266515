#include "game/files/export/png_stream.h"

#include <QtEndian>

#define ZLIB_CONST
#include <zlib.h>

#include <new>

namespace sortie {
namespace {

constexpr int pngChunkBytes = 1 << 16;

QByteArray bigEndian(quint32 number) {
    QByteArray bytes(4, 0);
    qToBigEndian(number, bytes.data());
    return bytes;
}

} // namespace

PngStream::PngStream(QSize size)
    : m_width(size.width()), m_zlib(std::make_unique<z_stream>()), m_row(2 + qsizetype{3} * m_width, 0),
      m_pending(pngChunkBytes, 0), m_file("\x89PNG\r\n\x1a\n") {
    // Tiles repeat along a row, so unfiltered rows and a quick search pack well.
    if (deflateInit(m_zlib.get(), 2) != Z_OK)
        throw std::bad_alloc();
    m_zlib->avail_out = pngChunkBytes;
    const QByteArray eightBitRgb("\x08\x02\0\0\0", 5);
    addChunk("IHDR", bigEndian(size.width()) + bigEndian(size.height()) + eightBitRgb);
}

PngStream::~PngStream() {
    deflateEnd(m_zlib.get());
}

void PngStream::addRow(const QRgb* pixels) {
    // The first byte names no filter. Each pixel is stored as four bytes, and the next overwrites the last of them.
    char* target = m_row.data() + 1;
    for (const QRgb* pixel = pixels; pixel != pixels + m_width; ++pixel, target += 3)
        qToBigEndian<quint32>(*pixel << 8, target);
    compress(QByteArrayView(m_row).chopped(1), Z_NO_FLUSH);
}

QByteArray PngStream::finish() {
    compress({}, Z_FINISH);
    addChunk("IDAT", QByteArrayView(m_pending).chopped(m_zlib->avail_out));
    addChunk("IEND", {});
    return m_file;
}

void PngStream::addChunk(const char* type, QByteArrayView data) {
    const QByteArray body = QByteArray(type).append(data);
    const uLong check = crc32(0, reinterpret_cast<const Bytef*>(body.constData()), body.size());
    m_file.append(bigEndian(data.size())).append(body).append(bigEndian(check));
}

void PngStream::compress(QByteArrayView data, int flush) {
    m_zlib->next_in = reinterpret_cast<const Bytef*>(data.data());
    m_zlib->avail_in = data.size();
    for (;;) {
        m_zlib->next_out = reinterpret_cast<Bytef*>(m_pending.end() - m_zlib->avail_out);
        deflate(m_zlib.get(), flush);
        if (m_zlib->avail_out > 0)
            return;
        addChunk("IDAT", m_pending);
        m_zlib->avail_out = pngChunkBytes;
    }
}

} // namespace sortie
