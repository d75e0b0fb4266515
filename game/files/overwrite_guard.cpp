#include "game/files/overwrite_guard.h"

#include "game/files/file_path.h"
#include "game/files/file_reading.h"
#include "game/files/page/page_file.h"
#include "game/files/terrain/host_script.h"
#include "game/files/terrain/terrain_rows.h"

#include <QCoreApplication>
#include <QRegularExpression>
#include <QStringDecoder>
#include <QStringEncoder>

#include <algorithm>
#include <utility>

namespace sortie {
namespace {

struct Loss {
    Q_DECLARE_TR_FUNCTIONS(OverwriteGuard)

public:
    static QString sentence(const QStringList& lost) {
        return tr("Writing over this file would lose:") + "\n- " + lost.join("\n- ");
    }
    static QString unreadable(FileError error) {
        error.path.clear();
        return tr("whatever it holds, which cannot be read (%1)").arg(error.message());
    }
    static QString noTerrain() { return tr("the script’s code, which declares no “terrain” to put the level in"); }
    static QString oddTerrain(const FileError& error) {
        return tr("the script’s code, whose “terrain” cannot be replaced (%1)").arg(error.message());
    }
    static QString unknownEncoding() { return tr("the script’s code and comments, whose encoding is not known"); }
    static QString cannotHold() {
        return tr("the script’s code and comments, which cannot take this level’s settings");
    }
    static QString noPlace() { return tr("its code or comments, for which this form has no place"); }
    static QString otherPage() { return tr("a web page that Sortie did not export"); }
    static QString setInPage() { return tr("the set of levels that this page holds"); }
    static QString jsonMap() { return tr("a map in the JSON of Tiled or LDtk"); }
};

/// A file's text, and the way back to its very bytes.
struct ExactText {
    ExactText(const QByteArray& bytes, const QString& named) {
        const auto marked = QStringConverter::encodingForData(bytes);
        for (const QByteArray& candidate :
             {QByteArray(QStringConverter::nameForEncoding(marked.value_or(QStringConverter::Utf8))), named.toUtf8()}) {
            encoding = candidate;
            QStringDecoder decoder(encoding.constData(), QStringConverter::Flag::Stateless);
            if (!decoder.isValid())
                break;
            text = decoder.decode(bytes);
            bom = marked ? encode(QChar(QChar::ByteOrderMark)) : QByteArray();
            // Valid UTF-8 has only one spelling.
            if (!decoder.hasError() && (encoding == "UTF-8" || bom + encode(text) == bytes))
                return;
            if (named.isEmpty())
                break;
        }
        // Enough to tell a script from anything else.
        encoding.clear();
        text = QString::fromLatin1(bytes);
    }

    QByteArray encode(const QString& part) const { return QStringEncoder(encoding.constData()).encode(part); }
    bool canSpell(const QString& part) const {
        return QStringDecoder(encoding.constData()).decode(encode(part)) == part;
    }

    QString text;
    QByteArray bom;
    QByteArray encoding; ///< Empty if it is not known.
};

bool isJsonMap(const QByteArray& bytes) {
    return bytes.left(256).trimmed().startsWith('{') && bytes.contains("\"tilesets\"");
}

bool holdsOnlyRowsAndComments(const QString& text) {
    const QString rest = withoutComments(withLineFeeds(text));
    return std::all_of(rest.begin(), rest.end(), [](QChar unit) {
        return unit.isSpace() || roleOf(typedGlyph(unit.unicode())) != Role::Unknown;
    });
}

/// Whether a line declares something as JavaScript does. One that `fresh` has too is a note beside the rows.
bool hasCodeBeyond(const QString& text, const QByteArray& fresh) {
    static const QRegularExpression declaration(
        QStringLiteral(R"((*ANYCRLF)^[ \t]*+(export |default |async )*+(function\b[ *\w$]*+\(|class [\w$ .]++\{|)"
                       R"((const|let|var) +[\w$]+ *=|import .* from ['"]))"),
        QRegularExpression::MultilineOption);
    const QRegularExpressionMatch found = declaration.match(text);
    return found.hasMatch() && !fresh.contains(found.captured().trimmed().toUtf8());
}

std::optional<LevelFile> levelIn(const QByteArray& bytes, const QString& path, const QString& encoding) {
    try {
        return levelFileFromBytes(bytes, path, encoding);
    } catch (const FileError&) {
        return std::nullopt;
    }
}

} // namespace

WouldLose::WouldLose(const QStringList& lost, bool needsEncoding)
    : FileError(Loss::sentence(lost)), lost(lost), needsEncoding(needsEncoding) {}

OverwriteGuard::OverwriteGuard(const QString& path, QString encoding, bool force)
    : m_path(path), m_encoding(std::move(encoding)), m_force(force) {
    constexpr QByteArrayView pngSignature = "\x89PNG\r\n\x1a\n";
    try {
        // A picture holds nothing of ours, and may be too large to read.
        if (isPlainFile(path) && readFileStart(path, pngSignature.size()) != pngSignature)
            m_bytes = readFile(path);
    } catch (const FileError& error) {
        requireForce({Loss::unreadable(error)});
    }
}

Replacement OverwriteGuard::replaceByText(const Level& level, const KeptText& kept, LevelForm form) const {
    const QByteArray fresh = levelFileToBytes(level, kept, form);
    if (m_bytes.isEmpty())
        return {fresh};
    if (const std::optional<MapSurvey> map = checkMap()) {
        requireForce(map->foreignImage());
        return {fresh};
    }
    const ExactText old(m_bytes, m_encoding);
    std::optional<HostScript> script;
    try {
        script = HostScript::find(old.text);
    } catch (const FileError& error) {
        requireForce({old.encoding.isEmpty() ? Loss::unknownEncoding() : Loss::oddTerrain(error)},
                     old.encoding.isEmpty());
        return {fresh};
    }
    if (!script && (form == LevelForm::Script ? !holdsOnlyRowsAndComments(old.text) : hasCodeBeyond(old.text, fresh)))
        requireForce({Loss::noTerrain()});
    if (!script || (!script->hasCode() && !script->hasCommentsBeyond(fresh)))
        return {fresh};
    if (old.encoding.isEmpty()) {
        requireForce({Loss::unknownEncoding()}, true);
        return {fresh};
    }

    const QString named = old.encoding == m_encoding.toUtf8() ? m_encoding : QString();
    const std::optional<LevelFile> there = kept == KeptText() ? std::nullopt : levelIn(m_bytes, m_path, named);
    const bool cameFromHere = there && there->kept == kept;
    const QByteArray bytes =
        old.bom +
        old.encode(script->withLevel(level, cameFromHere, [&](const QString& part) { return old.canSpell(part); }));
    Level expected = level;
    expected.resize(level.columns(), std::max(level.rows(), playRows));
    if (const std::optional<LevelFile> read = levelIn(bytes, m_path, named); read && read->level == expected)
        return {bytes, read->kept, named};
    requireForce({Loss::cannotHold()});
    return {fresh};
}

std::optional<MapSurvey> OverwriteGuard::allowOtherForm() const {
    if (std::optional<MapSurvey> map = checkMap(); map || m_bytes.isEmpty())
        return map;
    const std::optional<LevelFile> file = levelIn(m_bytes, m_path, m_encoding);
    const auto isScript = [](const QString& text) { return findTerrainDeclaration(text) || hasCodeBeyond(text, {}); };
    if (file ? file->kept != KeptText() : isScript(ExactText(m_bytes, m_encoding).text))
        requireForce({Loss::noPlace()});
    return std::nullopt;
}

void OverwriteGuard::allowPage(bool ofSet) const {
    const QString text = ExactText(m_bytes, m_encoding).text;
    std::optional<PageLevels> page;
    try {
        page = levelsOfPage(text);
    } catch (const FileError& error) {
        return requireForce({Loss::unreadable(error)});
    }
    if (page)
        return requireForce(page->set && !ofSet ? QStringList(Loss::setInPage()) : QStringList());
    // A page of someone's may be a bare fragment.
    const bool isMarkup = isWebPage(text) || (text.contains(u'<') && m_path.endsWith(u".html", Qt::CaseInsensitive));
    requireForce(isMarkup ? QStringList(Loss::otherPage()) : allowOtherForm().value_or(MapSurvey()).foreignImage());
}

void OverwriteGuard::requireForce(const QStringList& lost, bool needsEncoding) const {
    if (!m_force && !lost.isEmpty())
        throw WouldLose(lost, needsEncoding);
}

std::optional<MapSurvey> OverwriteGuard::checkMap() const {
    std::optional<MapSurvey> map;
    try {
        map = isJsonMap(m_bytes) ? MapSurvey{{Loss::jsonMap()}} : surveyMap(m_bytes);
    } catch (const FileError& error) {
        map = MapSurvey{{Loss::unreadable(error)}};
    }
    if (map && !map->extras.isEmpty())
        requireForce(map->extras + map->foreignImage());
    return map;
}

} // namespace sortie
