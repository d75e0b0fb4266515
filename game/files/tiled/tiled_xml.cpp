#include "game/files/tiled/tiled_xml.h"

#include "game/files/file_error.h"

#include <QCoreApplication>

#include <algorithm>

namespace sortie {
namespace {

/// Qt's reader takes time by the square of a tag's attributes. Tiled writes fewer than twenty.
void requireFewAttributes(const QByteArray& bytes) {
    constexpr int maxAttributes = 100;
    // Values, comments and the text between tags may have any number of equals signs.
    for (qsizetype at = bytes.indexOf('<'); at >= 0; at = bytes.indexOf('<', at)) {
        int attributes = 0;
        char quote = 0;
        ++at;
        const bool isTag = at < bytes.size() && bytes[at] != '!';
        for (; isTag && at < bytes.size() && bytes[at] != '<' && (quote != 0 || bytes[at] != '>'); ++at) {
            if (quote != 0)
                quote = bytes[at] == quote ? '\0' : quote;
            else if (bytes[at] == '"' || bytes[at] == '\'')
                quote = bytes[at];
            else if (bytes[at] == '=' && ++attributes > maxAttributes)
                throw FileError(
                    QCoreApplication::translate("Tiled", "An XML tag has more than the limit of 100 attributes."));
        }
    }
}

/// Whole lines of nothing but numbers, and then the indent of the next tag.
bool isPlainCsv(QByteArrayView text) {
    const auto isOther = [](char byte) {
        return (byte < '0' || byte > '9') && byte != ',' && byte != ' ' && byte != '\n' && byte != '\r';
    };
    const qsizetype lastBreak = text.lastIndexOf('\n');
    return lastBreak >= 0 && text.sliced(lastBreak).trimmed().isEmpty() && !text.trimmed().isEmpty() &&
           std::count_if(text.begin(), text.end(), isOther) == 0;
}

/// Qt's reader takes five times as long over a layer's numbers as it takes to understand them, so it is given only
/// their line ends. Elements are counted by their "<", so this stops at a comment, CDATA or the like.
QByteArray withoutPlainCsv(const QByteArray& bytes, QHash<qsizetype, QByteArrayView>& taken) {
    constexpr QByteArrayView opening = R"(<data encoding="csv">)";
    QByteArray rest;
    qsizetype copied = 0;
    qsizetype elements = 0;
    for (qsizetype at = bytes.indexOf('<', bytes.startsWith("<?xml ") ? 1 : 0); at >= 0;
         at = bytes.indexOf('<', at + 1)) {
        const QByteArrayView from = QByteArrayView(bytes).sliced(at);
        if (from.startsWith("<!") || from.startsWith("<?"))
            break;
        elements += int{!from.startsWith("</")};
        const qsizetype end = from.startsWith(opening) ? from.indexOf('<', 1) : -1;
        if (end < 0 || !from.sliced(end).startsWith("</data>"))
            continue;
        const QByteArrayView text = from.first(end).sliced(opening.size());
        if (!isPlainCsv(text))
            continue;
        const QByteArrayView lines = text.first(text.lastIndexOf('\n') + 1);
        rest.append(QByteArrayView(bytes).first(at + opening.size()).sliced(copied));
        rest.append(std::count(lines.begin(), lines.end(), '\n'), '\n');
        copied = at + opening.size() + lines.size();
        taken.insert(elements, lines);
    }
    return taken.isEmpty() ? bytes : rest.append(QByteArrayView(bytes).sliced(copied));
}

} // namespace

TiledXml::TiledXml(const QByteArray& bytes) : m_bytes(bytes) {
    requireFewAttributes(bytes);
    // From a device the XML is decoded a little at a time, which is faster than all at once.
    m_source.setData(withoutPlainCsv(m_bytes, m_plainCsv));
    m_source.open(QIODevice::ReadOnly);
    m_xml.setDevice(&m_source);
}

void TiledXml::enterRoot(QStringView name) {
    if (!nextChild() || !is(name))
        fail(QCoreApplication::translate("Tiled", "This XML is not a Tiled <%1>.").arg(name));
}

bool TiledXml::nextChild(QString* text) {
    for (next(); !m_xml.isStartElement() && !m_xml.isEndElement(); next())
        if (text != nullptr && m_xml.isCharacters())
            text->append(m_xml.text());
    return m_xml.isStartElement();
}

QString TiledXml::finishElement() {
    QString text;
    while (nextChild(&text))
        finishElement();
    return text;
}

void TiledXml::finishDocument() {
    while (!m_xml.isEndDocument())
        next();
}

int TiledXml::number(QStringView name) const {
    constexpr int largest = 1 << 28;
    const QString text = attribute(name);
    bool valid = false;
    const qint64 value = text.toLongLong(&valid);
    if (!text.isEmpty() && (!valid || value < -largest || value > largest))
        fail(QCoreApplication::translate("Tiled", "“%1” is not a whole number within the limits.").arg(name));
    return static_cast<int>(value);
}

void TiledXml::fail(const QString& cause) const {
    throw FileError(cause, m_xml.lineNumber(), std::max<qint64>(m_xml.columnNumber(), 1));
}

void TiledXml::next() {
    constexpr int maxDepth = 32;
    if (m_xml.readNext() == QXmlStreamReader::Invalid)
        fail(QCoreApplication::translate("Tiled", "The XML is broken: %1").arg(m_xml.errorString()));
    if (m_xml.isDTD() && !m_xml.entityDeclarations().isEmpty())
        fail(QCoreApplication::translate("Tiled", "A map cannot declare XML entities."));
    m_hadComments = m_hadComments || m_xml.isComment() || m_xml.isProcessingInstruction();
    m_elements += int{m_xml.isStartElement()};
    m_depth += int{m_xml.isStartElement()} - int{m_xml.isEndElement()};
    if (m_depth > maxDepth)
        fail(QCoreApplication::translate("Tiled", "The XML is nested more than %1 deep.").arg(maxDepth));
}

} // namespace sortie
