#pragma once

#include <QByteArray>
#include <QRgb>
#include <QSize>

#include <memory>

struct z_stream_s;

namespace sortie {

/// Encodes an opaque PNG a row at a time, for pictures too large to hold as a QImage.
class PngStream {
public:
    explicit PngStream(QSize size);
    ~PngStream();
    Q_DISABLE_COPY_MOVE(PngStream)

    void addRow(const QRgb* pixels);
    /// The whole file, once every row is added.
    QByteArray finish();

private:
    void addChunk(const char* type, QByteArrayView data);
    void compress(QByteArrayView data, int flush);

    int m_width;
    std::unique_ptr<z_stream_s> m_zlib;
    QByteArray m_row;
    QByteArray m_pending; ///< Compressed bytes, until they fill a chunk.
    QByteArray m_file;
};

} // namespace sortie
