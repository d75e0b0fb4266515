#pragma once

#include <QByteArray>
#include <QRgb>
#include <QSize>

struct png_struct_def;
struct png_info_def;

namespace sortie {

/// Encodes an opaque PNG a row at a time, for pictures too large to hold as a QImage. Throws FileError.
class PngStream {
public:
    explicit PngStream(QSize size);
    ~PngStream();
    Q_DISABLE_COPY_MOVE(PngStream)

    void addRow(const QRgb* pixels);
    /// The whole file, once every row is added.
    QByteArray finish();

private:
    png_struct_def* m_png;
    png_info_def* m_info;
    QByteArray m_row;
    QByteArray m_file;
};

} // namespace sortie
