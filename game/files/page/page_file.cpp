#include "game/files/page/page_file.h"

#include "game/files/file_reading.h"
#include "game/files/page/page_markup.h"
#include "game/files/set_file.h"
#include "game/files/terrain/script_scanner.h"
#include "game/files/terrain/terrain_rows.h"
#include "game/files/terrain/terrain_text.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QRegularExpression>

namespace sortie {
namespace {

constexpr int pageFormat = 1;
constexpr const char* levelsId = "sortie-levels";

class PageReader {
    Q_DECLARE_TR_FUNCTIONS(PageFile)

public:
    static PageLevels read(QStringView fromId) {
        const qsizetype start = fromId.indexOf(u'>') + 1;
        const qsizetype end = fromId.indexOf(u"</script", start, Qt::CaseInsensitive);
        if (start == 0 || end < 0)
            throw FileError(tr("The page is cut short. Copy or download it again."));
        const QJsonObject json = parse(fromId.sliced(start, end - start).toUtf8());
        if (json[u"format"].toInt() > pageFormat)
            throw FileError(tr("The page was exported by a later version of Sortie."));

        PageLevels content;
        if (const QJsonValue set = json[u"set"]; set.isObject())
            content.set = {set[u"name"].toString(), set[u"author"].toString()};
        const QJsonArray levels = json[u"levels"].toArray();
        if (json[u"format"] != pageFormat || levels.isEmpty() || (levels.size() > 1 && !content.set))
            throw damaged();
        requireSetSize(levels.size(), 0);
        int columns = 0;
        for (const QJsonValue entry : levels) {
            content.levels.push_back({readLevel(entry[u"text"], content.levels.size() + 1), entry[u"file"].toString()});
            requireSetSize(levels.size(), columns += content.levels.back().level->columns());
        }
        return content;
    }

    static QString howToUnpack() {
        return tr("This page holds a set of levels. To get them, run: sortie-cli convert PAGE.html NAME.sortie");
    }

private:
    static FileError damaged() { return FileError(tr("The levels in this page are damaged.")); }

    /// A place in the JSON would be taken for one in the page.
    static QJsonObject parse(const QByteArray& json) {
        requireJsonSize(json);
        return QJsonDocument::fromJson(json).object();
    }

    static std::shared_ptr<const Level> readLevel(const QJsonValue& text, std::size_t number) {
        if (!text.isString())
            throw damaged();
        try {
            return std::make_shared<const Level>(levelFromText(withLineFeeds(text.toString())));
        } catch (const FileError& error) {
            throw FileError(
                tr("Level %1 of the page cannot be read: %2").arg(QString::number(number), error.message()));
        }
    }
};

} // namespace

PageOfSet::PageOfSet(PageLevels content) : FileError(PageReader::howToUnpack()), content(std::move(content)) {}

QString decodeTextOrPage(const QByteArray& bytes, const QString& encoding) {
    try {
        return decodeText(bytes, encoding);
    } catch (const EncodingError&) {
        if (!bytes.contains("</script"))
            levelsOfPage(QString::fromUtf8(bytes));
        throw;
    }
}

bool isWebPage(const QString& text) {
    static const QRegularExpression opening(QStringLiteral(R"(\A(?>\s+|<!--.*?-->)*+<(!doctype\s+html|html)[\s>])"),
                                            QRegularExpression::CaseInsensitiveOption |
                                                QRegularExpression::DotMatchesEverythingOption);
    const QString start = text.left(4096);
    return start.contains(u'<') && opening.match(start).hasMatch();
}

std::optional<PageLevels> levelsOfPage(const QString& text) {
    const qsizetype id = isWebPage(text) ? text.indexOf(QLatin1String(levelsId)) : -1;
    return id < 0 ? std::nullopt : std::optional(PageReader::read(QStringView(text).sliced(id)));
}

std::optional<LevelFile> levelOfPage(const QString& text) {
    std::optional<PageLevels> content = levelsOfPage(text);
    if (!content && isWebPage(text) && !findTerrainDeclaration(text))
        throw FileError(
            QCoreApplication::translate("PageFile", "This web page holds no level. Sortie did not export it."));
    if (!content)
        return std::nullopt;
    if (content->set)
        throw PageOfSet(std::move(*content));
    return LevelFile{*content->levels.front().level, {}, LevelForm::Page};
}

QByteArray levelsElement(const PageLevels& content) {
    QJsonArray levels;
    qsizetype characters = 0;
    for (const PageLevels::Entry& entry : content.levels) {
        requireReadable(*entry.level);
        const QString text = levelToText(*entry.level);
        requireFileSize(characters += text.size());
        levels.append(QJsonObject{{"file", entry.stem}, {"text", text}});
    }
    QJsonObject json{{"format", pageFormat}, {"levels", levels}};
    if (content.set)
        json["set"] = QJsonObject{{"name", content.set->name}, {"author", content.set->author}};
    return jsonElement(levelsId, json);
}

} // namespace sortie
