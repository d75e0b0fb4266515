#include "game/files/terrain/terrain_text.h"

#include "game/files/file_reading.h"
#include "game/files/terrain/level_settings.h"
#include "game/files/terrain/margins.h"
#include "game/files/terrain/other_formats.h"
#include "game/files/terrain/row_block.h"
#include "game/files/terrain/script_scanner.h"
#include "game/files/terrain/script_string.h"
#include "game/files/terrain/terrain_rows.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace sortie {
namespace {

bool marksRows(QStringView line) {
    return line.trimmed() == rowsBeginLine || line.trimmed() == rowsEndLine;
}

/// Then the text round them may say anything, even what would declare `terrain`.
bool hasMarkedRows(QStringView text) {
    int marks = 0;
    forEachLine(text, [&](QStringView line) { marks += int{line == (marks == 0 ? rowsBeginLine : rowsEndLine)}; });
    return marks > 1;
}

/// Blank lines alone are not worth keeping.
QString keptLines(QStringView text) {
    QString lines;
    forEachLine(text, [&](QStringView line) {
        if (!marksRows(line))
            lines.append(line).append(u'\n');
    });
    return QStringView(lines).trimmed().isEmpty() ? QString() : lines;
}

bool looksLikeCode(QStringView line) {
    static const QRegularExpression opensString(QStringLiteral(R"(terrain\s*=|=\s*[`\[]\s*\z)"));
    return line.contains(u'=') && !line.trimmed().startsWith(u"//") && !line.startsWith(u'#') &&
           opensString.match(line.toString()).hasMatch();
}

/// Such a start would be taken for a BOM, or for the XML of a Tiled map.
bool cannotOpenFile(QStringView line) {
    return line.startsWith(QChar::ByteOrderMark) || line.trimmed().startsWith(u'<');
}

/// Makes comments of the lines that would be taken for a mark, another form of file or a script.
QString asPlainText(const QString& text) {
    QString lines;
    forEachLine(text, [&](QStringView line) {
        const bool opensOtherForm = cannotOpenFile(line);
        lines.append(opensOtherForm || marksRows(line) || looksLikeCode(line) ? "// " : "").append(line).append(u'\n');
    });
    return lines;
}

QString asScriptComments(const QString& comments) {
    QString lines;
    forEachLine(comments, [&](QStringView line) {
        QString comment = (line.startsWith(u"//") ? line : line.trimmed()).toString();
        // JavaScript ends a comment at these too.
        comment.replace(QChar::LineSeparator, u' ').replace(QChar::ParagraphSeparator, u' ');
        while (!comment.isEmpty() && (!comment.startsWith(u"//") || marksRows(comment)))
            comment.prepend("// ");
        lines.append(comment).append(u'\n');
    });
    return lines;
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

/// The length of the comments and empty lines that the code opens with.
qsizetype leadingComments(QStringView code) {
    qsizetype end = 0;
    for (; end < code.size(); end += lineAt(code, end).size() + 1)
        if (const QStringView line = lineAt(code, end);
            !line.isEmpty() && (!line.startsWith(u"//") || endOfComment(line, 0) < line.size()))
            break;
    return std::min(end, code.size());
}

void keepCode(KeptText& kept, QStringView before, QStringView after) {
    static const QRegularExpression bare(QStringLiteral(R"(\A\s*(const|let|var)\s+terrain\s*(:\s*string\s*)?=\s*\z)"));
    const QStringView ending = lineAt(after, 0);
    const QStringView rest = after.mid(ending.size() + 1);
    if (bare.match(before.toString()).hasMatch() && (ending.trimmed().isEmpty() || ending.trimmed() == u";") &&
        rest.sliced(leadingComments(rest)).trimmed().isEmpty()) {
        kept.below.prepend(keptLines(rest));
        return;
    }
    kept.codeBefore = before.toString();
    kept.codeAfter = after.toString() + (after.endsWith(u'\n') ? "" : "\n");
}

/// Tells of the first comment above the rows, and the first below, that reads like a setting and is none.
void noteIdleSettings(LevelFile& file, QStringView text, qsizetype rowsStart, qsizetype rowsEnd) {
    const auto firstIn = [text](QStringView part, const auto& test) {
        qint64 number = 0;
        forEachLine(part, [&](QStringView line) {
            if (number == 0 && test(line))
                number = RowSource(text).lineOf(line.data() - text.data());
        });
        return number;
    };
    // Names and descriptions are left alone, since any script's comments may use those words.
    const auto wouldChangePlay = [&](QStringView line) {
        const std::optional<Setting> setting = settingInLine(line);
        LevelSettings probe = file.level.settings;
        return setting && applySetting(*setting, probe) &&
               (probe.wide != file.level.settings.wide || probe.waves != file.level.settings.waves);
    };
    if (const qint64 line = firstIn(text.left(rowsStart), isMistypedSetting))
        file.notes.push_back(
            phrase("TerrainText", "Line %1 is taken for a comment, since that setting has no such value.").arg(line));
    if (const qint64 line = firstIn(text.sliced(rowsEnd), wouldChangePlay))
        file.notes.push_back(
            phrase("TerrainText", "Line %1 is taken for a comment, since settings count only above the rows.")
                .arg(line));
}

LevelFile parseScript(const QString& text, const TerrainDeclaration& declaration, int minimumRows) {
    const QStringView script = QStringView(text).left(declaration.codeEnd);
    const ScriptString string = readScriptString(script, declaration.value);
    refuseChange(text, declaration.changed);
    const RowSource source(text, &string);
    RowBlock block = findRowBlock(source, minimumRows);
    // A script that Sortie has put its rows into must go on opening.
    if (!block.isAsWritten)
        refuseChange(text, declaration.unpackedInto);
    LevelFile file{parseRows(source, block.rows, block.columns, minimumRows)};
    file.notes = std::move(block.notes);
    if (declaration.changedInFunction)
        file.notes.push_back(phrase("TerrainText",
                                    "A function in line %1 changes “terrain”. The level is read as it is "
                                    "declared, without that change.")
                                 .arg(RowSource(text).lineOf(*declaration.changedInFunction)));
    if (declaration.unpackedInto)
        file.notes.push_back(phrase("TerrainText", "Line %1 gives “terrain” another value. The level is read as it is "
                                                   "declared, without that change.")
                                 .arg(RowSource(text).lineOf(*declaration.unpackedInto)));

    QString before = text.left(string.start);
    qsizetype code = declaration.codeStart;
    for (auto start = declaration.settingLines.rbegin(); start != declaration.settingLines.rend(); ++start) {
        const QStringView line = lineAt(text, *start);
        applySetting(*settingInLine(line), file.level.settings);
        before.remove(*start, line.size() + 1);
        code -= *start < declaration.codeStart ? line.size() + 1 : 0;
    }
    code += leadingComments(QStringView(before).sliced(code));
    file.kept.comments = keptLines(QStringView(before).left(code)) + asScriptComments(string.comments);
    file.kept.below = keptLines(QStringView(text).sliced(declaration.codeEnd));
    keepCode(file.kept, QStringView(before).sliced(code), script.sliced(string.end));
    noteIdleSettings(file, text, string.start, string.end);
    return file;
}

LevelFile parsePlain(const QString& text, int minimumRows) {
    const RowSource source(text);
    RowBlock block = findRowBlock(source, minimumRows);
    LevelSettings settings;
    QStringList keys;
    QString comments;
    forEachLine(block.rows.empty() ? source.text : block.above, [&](QStringView line) {
        if (looksLikeCode(line))
            throw source.error(QCoreApplication::translate("TerrainText", "This looks like JavaScript, but no const, "
                                                                          "let or var gives a string to “terrain”."),
                               line.data() - text.data());
        if (const auto setting = settingInLine(line); setting && !keys.contains(setting->key)) {
            keys << setting->key;
            applySetting(*setting, settings);
        } else {
            comments.append(line).append(u'\n');
        }
    });
    LevelFile file{parseRows(source, block.rows, block.columns, minimumRows),
                   {keptLines(comments), {}, {}, keptLines(block.below)},
                   LevelForm::Plain};
    file.level.settings = std::move(settings);
    file.notes = std::move(block.notes);
    noteIdleSettings(file, text, block.above.size(), text.size() - block.below.size());
    return file;
}

LevelFile parseLines(const QString& lines, int minimumRows) {
    const auto declaration = findTerrainDeclaration(lines);
    const bool isScript = declaration && !hasMarkedRows(lines);
    return isScript ? parseScript(lines, *declaration, minimumRows) : parsePlain(lines, minimumRows);
}

/// The text's rows, if they stand in it just as Sortie writes them. Then every character in them is a cell.
QString rowsAsWritten(const QString& lines, int minimumRows) {
    try {
        const LevelFile file = parseLines(lines, minimumRows);
        QString rows;
        if (file.form == LevelForm::Script)
            appendTemplateLiteral(rows, formatRows(file.level, minimumRows));
        else
            rows = formatRows(file.level, minimumRows);
        // A search for so long a text could take quadratic time, but not one from the starts of lines.
        const QStringView body = QStringView(rows).sliced(file.form == LevelForm::Script ? 2 : 0);
        bool found = false;
        forEachLine(lines, [&](QStringView line) {
            found = found || QStringView(line.data(), lines.constEnd()).startsWith(body);
        });
        return found ? rows : QString();
    } catch (const FileError&) {
        return {};
    }
}

/// Whether the reader would take just the level's rows for rows, and have no doubt.
bool readsPlainly(const QString& text, qsizetype above, qsizetype below, int minimumRows) {
    try {
        const RowBlock block = findRowBlock(RowSource(text), minimumRows);
        return !block.rows.empty() && block.notes.empty() && block.above.size() == above &&
               block.below.size() == below && !cannotOpenFile(lineAt(text, 0)) && !findTerrainDeclaration(text);
    } catch (const FileError&) {
        return false;
    }
}

} // namespace

LevelFile parseTerrain(const QString& text, int minimumRows) {
    requireFileSize(text.size());
    const QString lines = withLineFeeds(text);
    refuseOtherMapFormats(lines);
    if (!mayHaveMargins(lines))
        return parseLines(lines, minimumRows);
    if (const QString rows = rowsAsWritten(lines, minimumRows); !rows.isEmpty())
        return parseLines(rows.contains(QChar::ByteOrderMark) ? lines : withoutBomsBeforeComments(lines), minimumRows);

    const BareText bare = withoutMargins(lines);
    try {
        LevelFile file = parseLines(bare.text, minimumRows);
        file.notes.insert(file.notes.begin(), bare.notes.begin(), bare.notes.end());
        return file;
    } catch (FileError& error) {
        error.placeIn(lines, bare.text);
        throw;
    }
}

QString formatScript(const Level& level, const KeptText& kept) {
    const bool bare = kept.codeBefore.isEmpty();
    QString text = bare ? QStringLiteral("const terrain = ") : kept.codeBefore;
    const QString comments = asScriptComments(kept.comments);
    const qsizetype top = text.startsWith(u"#!") ? text.indexOf(u'\n') + 1 : 0;
    text.insert(top, settingLines(level.settings, comments + text) + comments);
    appendTemplateLiteral(text, formatRows(level, playRows));
    return std::move(text.append(bare ? ";\n" : kept.codeAfter).append(asScriptComments(kept.below)));
}

QString formatPlain(const Level& level, const KeptText& kept, int minimumRows) {
    QString above = asPlainText(kept.comments);
    above.prepend(settingLines(level.settings, above));
    const QString rows = formatRows(level, minimumRows);
    const QString below = asPlainText(kept.below);
    if (QString text = above + rows + below; readsPlainly(text, above.size(), below.size(), minimumRows))
        return text;
    above.append(rowsBeginLine).append(u'\n');
    if (QString text = above + rows + below; readsPlainly(text, above.size(), below.size(), minimumRows))
        return text;
    return above + rows + rowsEndLine.toString() + u'\n' + below;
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
