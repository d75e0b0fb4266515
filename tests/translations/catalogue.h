#pragma once

#include <QFile>
#include <QList>
#include <QRegularExpression>
#include <QTest>
#include <QXmlStreamReader>

namespace sortie::test {

inline constexpr auto japaneseCatalogue = SORTIE_SOURCE_DIR "/translations/sortie_ja.ts";

struct Message {
    QString context;
    QString source;
    QString translation; ///< Empty if unfinished.
};

inline QList<Message> readCatalogue(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return {};
    QList<Message> messages;
    QString context;
    for (QXmlStreamReader xml(&file); !xml.atEnd();) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        if (xml.name() == u"name")
            context = xml.readElementText();
        else if (xml.name() == u"source")
            messages.append({context, xml.readElementText(), {}});
        else if (xml.name() == u"translation" && !xml.attributes().hasAttribute("type"))
            messages.last().translation = xml.readElementText();
    }
    return messages;
}

/// Every match, sorted.
inline QStringList matchesIn(const QString& text, const QRegularExpression& pattern) {
    QStringList found;
    for (auto matches = pattern.globalMatch(text); matches.hasNext();)
        found.append(matches.next().captured());
    found.sort();
    return found;
}

inline bool hasJapanese(const QString& text) {
    static const QRegularExpression japanese(R"([\p{Han}\p{Hiragana}\p{Katakana}])");
    return text.contains(japanese);
}

/// Fails with the whole list, so that one run shows everything that is left to do.
inline void verifyNone(QStringList faults) {
    faults.removeDuplicates();
    for (const QString& fault : faults)
        qWarning("%s", qUtf8Printable(fault));
    QCOMPARE(faults.size(), 0);
}

} // namespace sortie::test
