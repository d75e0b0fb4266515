#include "game/files/terrain/terrain_text.h"

#include "game/files/file_reading.h"
#include "game/files/terrain/level_settings.h"
#include "game/files/terrain/script_scanner.h"
#include "game/files/terrain/script_string.h"
#include "game/files/terrain/terrain_rows.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace sortie {
namespace {

/// Written above a first row that would otherwise read as a comment.
constexpr QStringView rowsBeginLine = u"// the rows begin here";

bool isMarkedComment(QStringView line) {
    return line.startsWith(u"//") || line.startsWith(u'#');
}

bool isPlainComment(QStringView line) {
    return isMarkedComment(line) || looksLikeTitle(line);
}

/// Such a start would be taken for a BOM, or for the XML of a Tiled map.
bool cannotOpenFile(QStringView line) {
    return line.startsWith(QChar::ByteOrderMark) || line.trimmed().startsWith(u'<');
}

QString withoutLeadingEmptyLines(const QString& text) {
    return QStringView(std::find_if(text.begin(), text.end(), [](QChar unit) { return unit != u'\n'; }), text.end())
        .toString();
}

QString asScriptComments(const QString& comments) {
    QString lines;
    forEachLine(comments, [&](QStringView line) {
        if (!line.isEmpty() && !line.trimmed().startsWith(u"//"))
            lines += u"// ";
        lines.append(line.startsWith(u"//") ? line : line.trimmed()).append(u'\n');
    });
    // JavaScript ends a comment at these too.
    return lines.replace(QChar::LineSeparator, u' ').replace(QChar::ParagraphSeparator, u' ');
}

/// Of two lines with one key the first counts, so a default is spelled out where a kept comment would replace it.
QString settingLines(const LevelSettings& settings, const QString& below) {
    QStringList shadowed;
    forEachLine(below, [&](QStringView line) {
        if (const auto setting = settingInLine(line); setting && !shadowed.contains(setting->key))
            shadowed << setting->key;
    });
    QString lines;
    for (const Setting& setting : listSettings(settings, shadowed))
        lines += QStringLiteral("// %1: %2").arg(setting.key, setting.value).trimmed() + u'\n';
    return lines;
}

void keepCode(KeptText& kept, QStringView before, QStringView after) {
    static const QRegularExpression bare(QStringLiteral(R"(\A\s*(const|let|var)\s+terrain\s*=\s*\z)"));
    if (bare.match(before.toString()).hasMatch() && (after.trimmed().isEmpty() || after.trimmed() == u";"))
        return;
    kept.codeBefore = before.toString();
    kept.codeAfter = after.toString() + (after.endsWith(u'\n') ? "" : "\n");
}

LevelFile parseScript(const QString& text, const TerrainDeclaration& declaration) {
    const ScriptString string = readScriptString(text, declaration.value);
    if (declaration.changed)
        throw FileError(QCoreApplication::translate("TerrainText", "“terrain” is changed again here. Give it all its "
                                                                   "rows in one declaration."),
                        text, *declaration.changed);
    LevelFile file{parseRows(string.value, [&](const QString& cause, qsizetype index) {
        return FileError(cause, text, string.sourceOf(index));
    })};

    QString before = text.left(string.start);
    for (auto start = declaration.settingLines.rbegin(); start != declaration.settingLines.rend(); ++start) {
        const QStringView line = lineAt(text, *start);
        applySetting(*settingInLine(line), file.level.settings);
        before.remove(*start, line.size() + 1);
    }
    qsizetype code = 0;
    for (QStringView line; (line = lineAt(before, code)).isEmpty() || line.startsWith(u"//");)
        code += line.size() + 1;
    file.kept.comments = withoutLeadingEmptyLines(before.left(code)) + asScriptComments(string.comments);
    keepCode(file.kept, QStringView(before).sliced(code), QStringView(text).sliced(string.end));
    return file;
}

/// A few spaces left on a line that was meant to be empty.
bool isStrayLine(QStringView line) {
    constexpr qsizetype mostSpaces = 8;
    return line.size() <= mostSpaces &&
           std::all_of(line.begin(), line.end(), [](QChar unit) { return unit == u' ' || unit == u'\t'; });
}

/// A top row with two kinds of ornament looks like a title. But it is mostly sky, and the rows are one short without
/// it.
bool isDecoratedRow(QStringView line, QStringView below) {
    if (isMarkedComment(line) || !isMostlyTerrain(line))
        return false;
    int rows = 0;
    forEachLine(below, [&](QStringView row) { rows += int{!row.isEmpty()}; });
    return rows == playRows - 1;
}

/// The index after the last comment above the rows.
qsizetype endOfHeading(const QString& text) {
    static const QRegularExpression opensString(QStringLiteral(R"(terrain\s*=|=\s*[`\[]\s*\z)"));
    qsizetype end = 0;
    bool strayAbove = false;
    for (qsizetype at = 0; at < text.size();) {
        const QStringView line = lineAt(text, at);
        const qsizetype next = std::min(text.size(), at + line.size() + 1);
        if (isStrayLine(line)) {
            strayAbove = strayAbove || !line.isEmpty();
            at = next;
            continue;
        }
        const bool isComment = strayAbove && end == 0 ? isMarkedComment(line) : isPlainComment(line);
        if (!isComment || (!isPlainComment(lineAt(text, next)) && isDecoratedRow(line, QStringView(text).sliced(next))))
            break;
        if (!isMarkedComment(line) && line.contains(u'=') && opensString.match(line.toString()).hasMatch())
            throw FileError(QCoreApplication::translate("TerrainText", "This looks like JavaScript, but no const, let "
                                                                       "or var gives a string to “terrain”."),
                            text, at);
        end = at = next;
        if (line == rowsBeginLine)
            break;
    }
    return end;
}

LevelFile parsePlain(const QString& text) {
    const qsizetype rows = endOfHeading(text);
    LevelFile file{parseRows(QStringView(text).sliced(rows), [&](const QString& cause, qsizetype index) {
        return FileError(cause, text, rows + index);
    })};
    file.form = LevelForm::Plain;

    const QStringView heading = QStringView(text).left(rows);
    QStringList keys;
    QString comments;
    forEachLine(heading, [&](QStringView line) {
        if (const auto setting = settingInLine(line); setting && !keys.contains(setting->key)) {
            keys << setting->key;
            applySetting(*setting, file.level.settings);
        } else if (line != rowsBeginLine) {
            comments.append(isStrayLine(line) ? QStringView() : line).append(u'\n');
        }
    });
    file.kept.comments = withoutLeadingEmptyLines(comments);
    return file;
}

} // namespace

LevelFile parseTerrain(const QString& text, int minimumRows) {
    requireFileSize(text.size());
    const QString lines = withLineFeeds(text);
    const auto declaration = findTerrainDeclaration(lines);
    LevelFile file = declaration ? parseScript(lines, *declaration) : parsePlain(lines);
    file.level.resize(file.level.columns(), std::max(file.level.rows(), minimumRows));
    return file;
}

QString formatScript(const Level& level, const KeptText& kept) {
    const bool bare = kept.codeBefore.isEmpty();
    QString text = bare ? QStringLiteral("const terrain = ") : kept.codeBefore;
    const QString comments = asScriptComments(kept.comments);
    const qsizetype top = text.startsWith(u"#!") ? text.indexOf(u'\n') + 1 : 0;
    text.insert(top, settingLines(level.settings, comments + text) + comments);
    appendTemplateLiteral(text, formatRows(level, playRows));
    return std::move(text.append(bare ? ";\n" : kept.codeAfter));
}

QString formatPlain(const Level& level, const KeptText& kept, int minimumRows) {
    QString heading;
    forEachLine(kept.comments, [&](QStringView line) {
        const bool misleads = line == rowsBeginLine || cannotOpenFile(line);
        heading.append(misleads ? "// " : "").append(line).append(u'\n');
    });
    heading.prepend(settingLines(level.settings, heading));

    QString rows = formatRows(level, minimumRows);
    if (const QStringView first = lineAt(rows, 0); isPlainComment(first) || cannotOpenFile(first))
        heading.append(rowsBeginLine).append(u'\n');
    return std::move(rows.prepend(heading));
}

QString levelToText(const Level& level) {
    return formatPlain(level);
}

Level levelFromText(const QString& text) {
    return parseTerrain(text).level;
}

QString rowsToText(const Level& level) {
    Level rows = level;
    rows.settings = {};
    return formatPlain(rows, {}, 0);
}

LevelFile parsePasted(const QString& text) {
    LevelFile pasted = parseTerrain(text, 0);
    pasted.level.settings = {};
    return pasted;
}

} // namespace sortie
