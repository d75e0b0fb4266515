#include "tests/support/test_support.h"

#include <QFile>

namespace sortie::test {

QString dataPath(const QString& name) {
    return QStringLiteral(SORTIE_SOURCE_DIR "/tests/data/") + name;
}

QList<QList<double>> readNumbers(const QString& name) {
    QFile file(dataPath(name));
    if (!file.open(QIODevice::ReadOnly))
        qFatal("cannot read %s", qPrintable(file.fileName()));
    file.readLine();
    QList<QList<double>> rows;
    while (!file.atEnd()) {
        rows.emplace_back();
        for (const QByteArray& field : file.readLine().trimmed().split(','))
            rows.last().append(field.toDouble());
    }
    return rows;
}

Level levelEndingWith(std::initializer_list<std::u32string_view> rows) {
    Level level;
    int row = playRows - static_cast<int>(rows.size());
    for (const std::u32string_view text : rows) {
        const int width = static_cast<int>(text.size());
        level.resize(std::max(level.columns(), width), playRows);
        for (int column = 0; column < width; ++column)
            if (text[column] != U' ' && text[column] != U'.')
                level.set({column, row}, static_cast<Glyph>(text[column]));
        ++row;
    }
    return level;
}

} // namespace sortie::test
