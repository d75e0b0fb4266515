#include "game/files/terrain/level_settings.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <algorithm>
#include <functional>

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

/// As a Japanese keyboard may type it, too.
QString plainWord(const QString& value) {
    return value.normalized(QString::NormalizationForm_KC).trimmed().toLower();
}

/// How one setting is written, and read. Reading changes nothing if it does not understand the value.
struct Field {
    QString key;
    std::function<QString(LevelSettings&)> write;
    std::function<bool(const QString&, LevelSettings&)> read;
};

Field textField(const QString& key, const std::function<std::string&(LevelSettings&)>& text) {
    return {key, [text](LevelSettings& settings) { return escapedName(text(settings)); },
            [text](const QString& value, LevelSettings& settings) {
                text(settings) = nameFromValue(value);
                return true;
            }};
}

bool readRules(const QString& value, LevelSettings& settings) {
    const QString word = plainWord(value);
    const bool known = word == u"wide" || word == u"classic";
    settings.wide = known ? word == u"wide" : settings.wide;
    return known;
}

bool readWaves(const QString& value, Waves& waves) {
    const std::optional<Waves> read = wavesFromText(value);
    if (read)
        waves = {read->launch, read->ufos, read->fireballs, waves.rate};
    return read.has_value();
}

bool readLook(const QString& value, Look& look) {
    const auto index = std::ranges::find(lookWords, plainWord(value).toStdString()) - lookWords.begin();
    look = index < std::ssize(lookWords) ? static_cast<Look>(index) : look;
    return index < std::ssize(lookWords);
}

bool readRate(const QString& value, int& rate) {
    const int read = plainWord(value).remove(u'%').toInt();
    const bool inRange = read >= minWaveRate && read <= maxWaveRate;
    rate = inRange ? read : rate;
    return inRange;
}

const std::vector<Field>& settingFields() {
    static const std::vector<Field> all = [] {
        std::vector<Field> made{
            textField("name", &LevelSettings::name),
            textField("author", &LevelSettings::author),
            textField("description", &LevelSettings::description),
            {"rules", [](const auto& settings) { return QString(settings.wide ? "wide" : "classic"); }, readRules},
        };
        for (int at = 0; at < stageCount; ++at) {
            const QString stage = stageKey(at + 1);
            made.push_back(
                {stage, [at](const auto& settings) { return wavesToText(settings.waves[at]); },
                 [at](const QString& value, auto& settings) { return readWaves(value, settings.waves[at]); }});
            made.push_back(
                textField(stage + " name", [at](auto& settings) -> auto& { return settings.styles[at].name; }));
            made.push_back(
                {stage + " look",
                 [at](const auto& settings) {
                     return QString::fromUtf8(lookWords[static_cast<int>(settings.styles[at].look)]);
                 },
                 [at](const QString& value, auto& settings) { return readLook(value, settings.styles[at].look); }});
            made.push_back(
                {stage + " rate", [at](const auto& settings) { return QString::number(settings.waves[at].rate); },
                 [at](const QString& value, auto& settings) { return readRate(value, settings.waves[at].rate); }});
        }
        return made;
    }();
    return all;
}

std::optional<Setting> keyedComment(QStringView line) {
    line = line.trimmed();
    if (!line.startsWith(u"//"))
        return std::nullopt;
    const auto* colon =
        std::find_if(line.begin(), line.end(), [](QChar unit) { return unit == u':' || unit == u'：'; });
    if (colon == line.end())
        return std::nullopt;
    QString key = plainWord(QStringView(line.begin() + 2, colon).trimmed().left(24).toString()).remove(u' ');
    if (key.size() >= 6 && key.startsWith(u"stage"))
        key = key.insert(6, u' ').insert(5, u' ').trimmed();
    return Setting{key, QStringView(colon + 1, line.end()).trimmed().toString()};
}

} // namespace

QStringList settingKeys() {
    QStringList keys;
    for (const Field& field : settingFields())
        keys << field.key;
    return keys;
}

QList<Setting> listSettings(LevelSettings settings, const QStringList& evenIfDefault) {
    LevelSettings defaults;
    QList<Setting> list;
    for (const Field& field : settingFields())
        if (const QString value = field.write(settings);
            value != field.write(defaults) || evenIfDefault.contains(field.key))
            list.append({field.key, value});
    return list;
}

bool applySetting(const Setting& setting, LevelSettings& settings) {
    const auto field = std::ranges::find(settingFields(), setting.key, &Field::key);
    return field != settingFields().end() && field->read(setting.value, settings);
}

std::optional<Setting> settingInLine(QStringView line) {
    const std::optional<Setting> setting = keyedComment(line);
    LevelSettings scratch;
    return setting && applySetting(*setting, scratch) ? setting : std::nullopt;
}

bool isMistypedSetting(QStringView line) {
    const std::optional<Setting> setting = keyedComment(line);
    if (!setting || std::ranges::find(settingFields(), setting->key, &Field::key) == settingFields().end() ||
        settingInLine(line))
        return false;
    const QStringList words = plainWord(setting->value.left(80)).split(u' ', Qt::SkipEmptyParts);
    return words.size() == 1 || (!words.isEmpty() && settingInLine(QString("//" + setting->key + ':' + words[0])));
}

} // namespace sortie
