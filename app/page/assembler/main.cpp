// Run by the build: puts the module, the sprites, the translations and the script into page.html.
// Arguments: the source folder, the module, the page to write, and the catalogues.

#include "game/core/phrase.h"
#include "game/files/page/page_markup.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QXmlStreamReader>

#include <fstream>

namespace sortie {
namespace {

QByteArray contentOf(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        qFatal("Cannot read %s", qPrintable(path));
    return file.readAll();
}

/// A browser stretches an SVG over a box only if it is told to, and Firefox draws none that has no size.
QString stretchable(QString svg) {
    static const QRegularExpression viewBox(R"re((?: width="\d+" height="\d+")? viewBox="(\S+ \S+ (\S+) (\S+))")re");
    return svg.replace(viewBox, R"( width="\2" height="\3" viewBox="\1" preserveAspectRatio="none")");
}

QJsonObject spritesIn(const QDir& sprites) {
    QJsonObject drawings;
    for (const QString folder : {"host", "looks", "markers", "scramble"})
        for (const QFileInfo& file : QDir(sprites.filePath(folder)).entryInfoList({"*.svg"}))
            drawings[folder + '/' + file.completeBaseName()] = stretchable(contentOf(file.filePath()));
    return drawings;
}

/// By context and source, with a line break between them.
QJsonObject translationsIn(const QString& catalogue) {
    QJsonObject translations;
    QXmlStreamReader xml(contentOf(catalogue));
    for (QString context, source; !xml.atEnd();) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        if (xml.name() == u"name")
            context = xml.readElementText();
        else if (xml.name() == u"source")
            source = xml.readElementText();
        else if (xml.name() == u"translation" && !xml.attributes().hasAttribute("type"))
            translations[context + '\n' + source] = xml.readElementText(QXmlStreamReader::SkipChildElements);
    }
    return translations;
}

/// Those whose context and source are among the module's strings.
QJsonObject usedBy(const QByteArray& module, const QJsonObject& translations) {
    const auto isInModule = [&](const QString& text) { return module.contains(text.toUtf8() + '\0'); };
    QJsonObject used;
    for (const QString& key : translations.keys())
        if (isInModule(key.section('\n', 0, 0)) && isInModule(key.section('\n', 1)))
            used[key] = translations[key];
    return used;
}

QByteArray assembled(const QDir& source, const QByteArray& module, const QStringList& catalogues) {
    const Phrase unable = phrase("Page", "This game needs JavaScript, and a browser from 2023 or later.");
    QString excuses = QString("<p>%1</p>").arg(unable.source);
    QJsonObject words{{"en", QJsonObject()}};
    for (const QString& catalogue : catalogues) {
        const QString language = QFileInfo(catalogue).baseName().section('_', 1);
        const QJsonObject all = translationsIn(catalogue);
        words[language] = usedBy(module, all);
        excuses += QString(R"(<p lang="%1">%2</p>)")
                       .arg(language, all[QString(unable.context) + '\n' + unable.source].toString().toHtmlEscaped());
    }
    const QDir sprites(source.filePath("resources/sprites"));
    return contentOf(source.filePath("app/page/page.html"))
        .replace("<!--icon-->", "data:image/svg+xml;base64," + contentOf(sprites.filePath("host/icon.svg")).toBase64())
        .replace("<!--unable-->", excuses.toUtf8())
        .replace("<!--program-->",
                 jsonElement("sortie-words", words) + packedElement("sortie-module", module) +
                     packedElement("sortie-sprites", QJsonDocument(spritesIn(sprites)).toJson(QJsonDocument::Compact)) +
                     "<script type=\"module\">\n" + contentOf(source.filePath("app/page/page.js")) + "</script>");
}

} // namespace
} // namespace sortie

int main(int argc, char** argv) {
    const QStringList paths(argv, argv + argc);
    const QByteArray page = sortie::assembled(paths.value(1), sortie::contentOf(paths.value(2)), paths.mid(4));
    return std::ofstream(argv[3], std::ios::binary).write(page.constData(), page.size()).flush() ? 0 : 1;
}
