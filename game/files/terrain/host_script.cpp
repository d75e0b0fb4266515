#include "game/files/terrain/host_script.h"

#include "game/files/file_reading.h"
#include "game/files/terrain/level_settings.h"
#include "game/files/terrain/terrain_rows.h"

#include <QHash>
#include <QRegularExpression>
#include <QSet>

#include <algorithm>
#include <utility>

namespace sortie {
namespace {

struct TextChange {
    qsizetype start;
    qsizetype end;
    QString text;
};

QString settingComment(const Setting& setting) {
    return QStringLiteral("// %1: %2").arg(setting.key, setting.value).trimmed();
}

/// Parts the settings that Sortie wrote from the script's own comments with the same keys.
constexpr QStringView settingsEndLine = u"// the level's settings end here\n";

/// Any script may have such a comment, about itself.
bool couldBeScriptsOwn(const Setting& setting) {
    return !setting.value.isEmpty() &&
           (setting.key == u"name" || setting.key == u"author" || setting.key == u"description");
}

/// Lines that still hold stay as they were typed. New ones follow the last, or open the script. Of two lines with one
/// key the first counts, so a comment that may be the script's own stays too, under a line that overrides it.
std::vector<TextChange> settingChanges(const QString& lines, const TerrainDeclaration& declaration,
                                       const LevelSettings& settings, bool cameFromHere) {
    QList<Setting> wanted = listSettings(settings, declaration.doubledKeys);
    const qsizetype top = lines.startsWith(u"#!") ? lines.indexOf(u'\n') + 1 : declaration.codeStart;
    const qsizetype settingsEnd = QStringView(lines).left(declaration.value).indexOf(settingsEndLine, top);

    std::vector<TextChange> changes;
    QString overriding;
    qsizetype below = top;
    for (const qsizetype start : declaration.settingLines) {
        const QStringView line = lineAt(lines, start);
        const Setting old = settingInLine(line).value();
        const auto now = std::ranges::find(wanted, old.key, &Setting::key);
        below = start + line.size() + 1;
        if (LevelSettings probe = settings; applySetting(old, probe) && probe != settings) {
            if (!cameFromHere && start > settingsEnd && couldBeScriptsOwn(old))
                overriding += settingComment(now == wanted.end() ? Setting{old.key, {}} : *now) + u'\n';
            else if (now == wanted.end())
                changes.push_back({start, below, {}});
            else
                changes.push_back({start + line.indexOf(u'/'), below - 1, settingComment(*now)});
        }
        if (now != wanted.end())
            wanted.erase(now);
    }
    QString added;
    for (const Setting& setting : wanted)
        if (LevelSettings probe; applySetting(setting, probe) && probe != LevelSettings())
            added += settingComment(setting) + u'\n';
    if (settingsEnd >= 0)
        changes.push_back({settingsEnd, settingsEnd, overriding + added});
    else if (!overriding.isEmpty())
        changes.push_back({top, top, overriding + added + settingsEndLine.toString()});
    else
        changes.push_back({below, below, added});
    std::ranges::sort(changes, {}, [](const TextChange& change) { return std::pair(change.start, change.end); });
    return changes;
}

QString rowsLiteral(const Level& level, const std::function<bool(const QString&)>& canSpell) {
    QString literal;
    appendTemplateLiteral(literal, formatRows(level, playRows));
    if (canSpell(literal))
        return literal;
    QHash<QChar, QString> spellings;
    QString escaped;
    for (const QChar unit : std::as_const(literal)) {
        QString& spelling = spellings[unit];
        if (spelling.isEmpty())
            spelling = canSpell(unit) ? unit : QString::asprintf("\\u%04x", unit.unicode());
        escaped += spelling;
    }
    return escaped;
}

} // namespace

std::optional<HostScript> HostScript::find(const QString& text) {
    HostScript script;
    script.m_text = text;
    script.m_lines = withLineFeeds(text);
    const std::optional<TerrainDeclaration> declaration = findTerrainDeclaration(script.m_lines);
    if (!declaration)
        return std::nullopt;
    refuseChange(script.m_lines, declaration->changed);
    script.m_declaration = *declaration;
    script.m_string = readScriptString(QStringView(script.m_lines).left(declaration->codeEnd), declaration->value);
    return script;
}

bool HostScript::hasCode() const {
    static const QRegularExpression bare(QStringLiteral(R"(\A\s*(const|let|var)\s+terrain\s*=\s*;?\s*\z)"));
    return !bare.match(withoutComments(surroundings())).hasMatch();
}

bool HostScript::hasCommentsBeyond(const QByteArray& utf8) const {
    QStringList comments;
    withoutComments(m_string.comments + surroundings(), &comments);
    if (comments.isEmpty())
        return false;
    QStringList others;
    withoutComments(QString::fromUtf8(utf8), &others);
    return !QSet(others.cbegin(), others.cend()).contains(QSet(comments.cbegin(), comments.cend()));
}

QString HostScript::withLevel(const Level& level, bool cameFromHere,
                              const std::function<bool(const QString&)>& canSpell) const {
    std::vector<TextChange> changes = settingChanges(m_lines, m_declaration, level.settings, cameFromHere);
    // Comments between the old pieces go in front of the one new piece.
    changes.push_back({m_string.start, m_string.end, m_string.comments + rowsLiteral(level, canSpell)});

    const qsizetype next = m_lines.indexOf(u'\n', m_string.start);
    const qsizetype nearest = next >= 0 ? next : m_lines.lastIndexOf(u'\n');
    const QString lineEnd =
        nearest < 0 ? "\n" : m_text.sliced(indexInText(nearest), indexInText(nearest + 1) - indexInText(nearest));

    QString text;
    qsizetype copied = 0;
    for (const TextChange& change : changes) {
        text += QStringView(m_text).sliced(copied, indexInText(change.start) - copied);
        text += change.text.split(u'\n').join(lineEnd);
        copied = indexInText(change.end);
    }
    return text + m_text.sliced(copied);
}

QString HostScript::surroundings() const {
    QString text = m_lines.left(m_string.start) + m_lines.sliced(m_string.end);
    for (auto start = m_declaration.settingLines.rbegin(); start != m_declaration.settingLines.rend(); ++start)
        text.remove(*start, lineAt(m_lines, *start).size());
    return text;
}

qsizetype HostScript::indexInText(qsizetype indexInLines) const {
    qsizetype index = indexInLines;
    for (qsizetype pair = m_text.indexOf(u"\r\n"); pair >= 0 && pair < index; pair = m_text.indexOf(u"\r\n", pair + 2))
        ++index;
    return index;
}

QString withoutComments(const QString& text, QStringList* comments) {
    QString rest;
    for (qsizetype at = 0; at < text.size();) {
        const qsizetype end = endOfComment(text, at);
        if (end == at)
            rest += text[at];
        else if (comments != nullptr)
            comments->append(text.sliced(at, end - at).trimmed());
        at = std::max(end, at + 1);
    }
    return rest;
}

} // namespace sortie
