#include "game/files/terrain/level_settings.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <algorithm>

namespace sortie {
namespace {

constexpr std::array<std::pair<QStringView, bool Waves::*>, 3> waveWords{
    {{u"launch", &Waves::launch}, {u"ufos", &Waves::ufos}, {u"fireballs", &Waves::fireballs}}};

QString stageKey(int stage) {
    return QStringLiteral("stage %1").arg(stage);
}

QString wavesToText(const Waves& waves) {
    QStringList words;
    for (const auto& [word, flag] : waveWords)
        if (waves.*flag)
            words << word.toString();
    return words.isEmpty() ? QStringLiteral("calm") : words.join(u' ');
}

std::optional<Waves> wavesFromText(const QString& text) {
    const QString list = text.toLower().replace(u',', u' ').simplified();
    Waves waves;
    if (list == u"calm")
        return waves;
    for (const QStringView word : list.tokenize(u' ')) {
        const auto known = std::find_if(waveWords.begin(), waveWords.end(), [&](const auto& entry) {
            return entry.first == word || (entry.first.endsWith(u's') && entry.first.chopped(1) == word);
        });
        if (known == waveWords.end())
            return std::nullopt;
        waves.*known->second = true;
    }
    return waves;
}

/// Text stands as it was typed, quotes too, unless it is a JSON string with an escape in it.
QString unescapedName(const QString& value) {
    if (!value.startsWith(u'"') || !value.contains(u'\\'))
        return value;
    const QJsonArray parsed = QJsonDocument::fromJson('[' + value.toUtf8() + ']').array();
    return parsed.size() == 1 ? parsed.first().toString() : value;
}

QString escapedName(const std::string& name) {
    const auto breaksLine = [](QChar unit) {
        return unit.category() == QChar::Other_Control || unit == QChar::LineSeparator ||
               unit == QChar::ParagraphSeparator || unit.unicode() >= 0xfffe;
    };
    QString text = QString::fromStdString(name);
    if (std::none_of(text.cbegin(), text.cend(), breaksLine) && text == text.trimmed() && unescapedName(text) == text)
        return text;
    QString escaped;
    for (qsizetype at = 0; at < text.size(); ++at) {
        const QChar unit = text.at(at);
        if (breaksLine(unit) || unit == u'"' || unit == u'\\' || (unit.isSpace() && (at == 0 || at == text.size() - 1)))
            escaped += QString::asprintf("\\u%04x", unit.unicode());
        else
            escaped += unit;
    }
    return u'"' + escaped + u'"';
}

/// Without a BOM in front, which UTF-8 decoding would drop the next time.
std::string nameFromValue(const QString& value) {
    return unescapedName(value).remove(QChar::ByteOrderMark).toStdString();
}

} // namespace

QStringList settingKeys() {
    QStringList keys{"name", "author", "rules"};
    for (int stage = 1; stage <= stageCount; ++stage)
        keys << stageKey(stage);
    return keys;
}

QList<Setting> listSettings(const LevelSettings& settings, const QStringList& evenIfDefault) {
    QList<Setting> list;
    const auto add = [&](const QString& key, const QString& value, bool isDefault) {
        if (!isDefault || evenIfDefault.contains(key))
            list.append({key, value});
    };
    add("name", escapedName(settings.name), settings.name.empty());
    add("author", escapedName(settings.author), settings.author.empty());
    add("rules", settings.wide ? "wide" : "classic", !settings.wide);
    for (int stage = 1; stage <= stageCount; ++stage)
        add(stageKey(stage), wavesToText(settings.waves[stage - 1]), settings.waves[stage - 1] == defaultWaves(stage));
    return list;
}

bool applySetting(const Setting& setting, LevelSettings& settings) {
    if (setting.key == u"name" || setting.key == u"author") {
        (setting.key == u"name" ? settings.name : settings.author) = nameFromValue(setting.value);
        return true;
    }
    if (setting.key == u"rules") {
        const QString word = setting.value.normalized(QString::NormalizationForm_KC).trimmed().toLower();
        const bool known = word == u"wide" || word == u"classic";
        settings.wide = known ? word == u"wide" : settings.wide;
        return known;
    }
    for (int stage = 1; stage <= stageCount; ++stage) {
        if (setting.key == stageKey(stage)) {
            const std::optional<Waves> waves = wavesFromText(setting.value);
            settings.waves[stage - 1] = waves.value_or(settings.waves[stage - 1]);
            return waves.has_value();
        }
    }
    return false;
}

std::optional<Setting> settingInLine(QStringView line) {
    line = line.trimmed();
    if (!line.startsWith(u"//"))
        return std::nullopt;
    const auto* colon =
        std::find_if(line.begin(), line.end(), [](QChar unit) { return unit == u':' || unit == u'：'; });
    if (colon == line.end())
        return std::nullopt;
    // A Japanese keyboard gives full-width digits and spaces.
    QString key = QStringView(line.begin() + 2, colon).trimmed().left(20).toString();
    key = key.normalized(QString::NormalizationForm_KC).toLower().remove(u' ');
    const bool stage = key.size() == 6 && key.startsWith(u"stage");
    const Setting setting{stage ? key.insert(5, u' ') : key, QStringView(colon + 1, line.end()).trimmed().toString()};
    LevelSettings scratch;
    return applySetting(setting, scratch) ? std::optional(setting) : std::nullopt;
}

} // namespace sortie
