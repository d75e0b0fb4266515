#include "game/files/export/png_stream.h"

#include "game/files/file_error.h"

#include <QtEndian>

#include <png.h>

namespace sortie {

PngStream::PngStream(QSize size)
    : m_png(png_create_write_struct(
          PNG_LIBPNG_VER_STRING, nullptr, [](png_struct*, const char* cause) { throw FileError(cause); }, nullptr)),
      m_info(png_create_info_struct(m_png)), m_row(qsizetype{3} * size.width() + 1, 0) {
    const auto append = [](png_struct* png, png_byte* bytes, std::size_t count) {
        static_cast<QByteArray*>(png_get_io_ptr(png))->append(QByteArrayView(bytes, bytes + count));
    };
    png_set_write_fn(m_png, &m_file, append, [](png_struct*) {});
    // Tiles repeat along a row, so unfiltered rows and a quick search pack well.
    png_set_filter(m_png, PNG_FILTER_TYPE_BASE, PNG_FILTER_NONE);
    png_set_compression_level(m_png, 2);
    png_set_IHDR(m_png, m_info, size.width(), size.height(), 8, PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE,
                 PNG_COMPRESSION_TYPE_BASE, PNG_FILTER_TYPE_BASE);
    png_write_info(m_png, m_info);
}

PngStream::~PngStream() {
    png_destroy_write_struct(&m_png, &m_info);
}

void PngStream::addRow(const QRgb* pixels) {
    // Faster than libpng's own conversion: each pixel is stored as four bytes, and the next overwrites the last of
    // them.
    for (char *target = m_row.data(), *last = m_row.end() - 1; target != last; target += 3)
        qToBigEndian<quint32>(*pixels++ << 8, target);
    png_write_row(m_png, reinterpret_cast<const png_byte*>(m_row.constData()));
}

QByteArray PngStream::finish() {
    png_write_end(m_png, nullptr);
    return m_file;
}

} // namespace sortie
