#pragma once

#include <QBuffer>
#include <QHash>
#include <QXmlStreamReader>

namespace sortie {

/// Walks through the elements of a Tiled file. Broken or oversized XML throws FileError.
class TiledXml {
public:
    explicit TiledXml(const QByteArray& bytes);

    void enterRoot(QStringView name);
    /// Enters the current element's next child, or leaves the element. Text on the way is added to `text`.
    bool nextChild(QString* text = nullptr);
    /// Passes over the rest of the element, leaving out its children. Returns its own text.
    QString finishElement();
    /// Passes over all that follows the root.
    void finishDocument();
    /// Or anything else that is neither element nor text.
    bool hadComments() const { return m_hadComments; }

    QString name() const { return m_xml.name().toString(); }
    QXmlStreamAttributes attributes() const { return m_xml.attributes(); }
    bool is(QStringView name) const { return m_xml.name() == name; }
    QString attribute(QStringView name) const { return m_xml.attributes().value(name.toString()).toString(); }
    /// 0 if the attribute is missing. Small enough that sums of a few do not overflow.
    int number(QStringView name) const;

    /// The text of the element just entered, if it is a CSV layer as Tiled writes one. nextChild() then leaves it out.
    QByteArrayView plainCsv() const { return m_plainCsv.value(m_elements); }

    /// Throws a FileError about the current place.
    [[noreturn]] void fail(const QString& cause) const;

private:
    void next();

    QByteArray m_bytes;
    QHash<qsizetype, QByteArrayView> m_plainCsv; ///< By the number of its element, from 1.
    qsizetype m_elements = 0;                    ///< How many have been entered.
    QBuffer m_source;
    QXmlStreamReader m_xml;
    int m_depth = 0;
    bool m_hadComments = false;
};

} // namespace sortie
