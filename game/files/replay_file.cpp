#include "game/files/replay_file.h"

#include "game/catalog.h"
#include "game/core/replay_text.h"
#include "game/files/file_path.h"
#include "game/files/file_reading.h"
#include "game/files/safe_save.h"
#include "game/files/terrain/terrain_rows.h"
#include "game/files/terrain/terrain_text.h"
#include "game/scramble/level/stages.h"

#include <QCoreApplication>
#include <QJsonArray>

#include <algorithm>
#include <climits>

namespace sortie {
namespace {

constexpr int maxReplayShips = 99;
constexpr int maxPointerDistance = 1'000'000;

QString nameText(std::string_view name) {
    return QString::fromUtf8(name);
}

class ReplayReader {
    Q_DECLARE_TR_FUNCTIONS(ReplayFile)

public:
    static Replay read(const QJsonObject& json, ReadingNotes* notes) {
        for (const QString key : {"format", "game"})
            if (!json.contains(key))
                throw FileError(tr("This is not a replay: it has no “%1”.").arg(key));
        if (json[u"format"] != replayFormat)
            throw FileError(
                tr("The replay format %1 is unknown. It must be the number 1.").arg(shownJson(json[u"format"])));

        Replay replay;
        replay.game = json[u"game"].toString().toStdString();
        const GameInfo* game = findGame(replay.game);
        if (game == nullptr) {
            QStringList ids;
            for (const GameInfo* known : allGames())
                ids << nameText(known->id);
            throw FileError(
                tr("The game %1 is unknown. The games are: %2.").arg(shownJson(json[u"game"]), ids.join(", ")));
        }
        replay.setup.seed = field(json, "seed", 0, UINT32_MAX, replay.setup.seed);
        replay.setup.ships = field(json, "ships", 1, maxReplayShips, replay.setup.ships);
        replay.inputs = readInputs(json[u"inputs"]);
        if (game->usesLevel)
            readCourse(json, replay.setup, notes);
        if (json.contains(u"result"))
            replay.result = readOutcome(json[u"result"].toObject());
        return replay;
    }

private:
    static std::optional<qint64> whole(const QJsonValue& value, qint64 least, qint64 most) {
        const qint64 number = value.toInteger(least - 1);
        return number >= least && number <= most ? std::optional(number) : std::nullopt;
    }

    static qint64 field(const QJsonObject& json, const QString& key, qint64 least, qint64 most,
                        std::optional<qint64> fallback = std::nullopt) {
        if (const auto number = json.contains(key) ? whole(json[key], least, most) : fallback)
            return *number;
        throw FileError(tr("“%1” must be a whole number from %2 to %3.").arg(key).arg(least).arg(most));
    }

    static void readCourse(const QJsonObject& json, Setup& setup, ReadingNotes* notes) {
        if (!json[u"level"].isString())
            throw FileError(tr("“level” must hold the text of the level."));
        try {
            LevelFile file = parseTerrain(json[u"level"].toString());
            setup.level = std::make_shared<const Level>(std::move(file.level));
            if (notes != nullptr)
                *notes = std::move(file.notes);
        } catch (const FileError& error) {
            throw FileError(tr("The replay’s level cannot be read: %1").arg(error.message()));
        }
        setup.marker = field(json, "marker", 1, stageCount, setup.marker);
        if (json.contains(u"start")) {
            const QJsonObject start = json[u"start"].toObject();
            setup.startCell = Cell{static_cast<int>(field(start, "column", 1, setup.level->columns())) - 1,
                                   static_cast<int>(field(start, "row", 1, setup.level->rows())) - 1};
        } else if (setup.marker > 1 && !Stages(*setup.level).marker(setup.marker)) {
            throw FileError(tr("The replay starts at marker %1, which its level does not have.").arg(setup.marker));
        }
    }

    static Outcome readOutcome(const QJsonObject& json) {
        const auto count = [&](const char* key) { return static_cast<int>(field(json, key, 0, INT_MAX)); };
        if (!json[u"cleared"].isBool())
            throw FileError(tr("“result” must have “ticks”, “score”, “deaths”, and “cleared” as true or false."));
        return {count("ticks"), count("score"), count("deaths"), json[u"cleared"].toBool()};
    }

    static std::vector<Hold> readInputs(const QJsonValue& json) {
        if (!json.isArray())
            throw FileError(tr("“inputs” must be a list, such as [[30, \"up right\"], [5, \"\"]]."));
        std::vector<Hold> inputs;
        double ticks = 0;
        for (const auto& entry : json.toArray()) {
            const QJsonArray parts = entry.toArray();
            ticks += parts.at(0).toDouble();
            if (ticks > maxReplayTicks)
                throw FileError(tr("The replay is longer than the limit of %1 ticks (24 hours).").arg(maxReplayTicks));
            inputs.push_back(readHold(parts, std::ssize(inputs) + 1));
        }
        return inputs;
    }

    static Hold readHold(const QJsonArray& parts, qsizetype number) {
        const auto ticks = whole(parts.at(0), 0, maxReplayTicks);
        const auto x = whole(parts.at(3), -maxPointerDistance, maxPointerDistance);
        const auto y = whole(parts.at(4), -maxPointerDistance, maxPointerDistance);
        const QString pointing = parts.at(2).toString();
        const bool points = parts.size() == 5 && (pointing == u"at" || pointing == u"by") && x && y;
        if (!ticks || !parts.at(1).isString() || (parts.size() != 2 && !points))
            throw FileError(tr("Input %1 must be a whole number of ticks and its buttons, such as [30, \"up right\"], "
                               "or with a pointer [1, \"fire\", \"at\", 120, 80].")
                                .arg(number));

        Hold hold{static_cast<int>(*ticks), {}};
        if (points)
            hold.input = {
                0, pointing == u"at" ? Pointing::At : Pointing::By, {static_cast<int>(*x), static_cast<int>(*y)}};
        const QString words = parts.at(1).toString().simplified();
        for (const QStringView word : words.tokenize(u' ', Qt::SkipEmptyParts)) {
            const auto known = std::find_if(buttonNames.begin(), buttonNames.end(), [&](const ButtonName& button) {
                return word == QLatin1String(QByteArrayView(button.name));
            });
            if (known == buttonNames.end())
                throw FileError(
                    tr("The button %2 in input %1 is unknown. The buttons are: up down left right fire bomb.")
                        .arg(QString::number(number), shownJson(word.toString())));
            hold.input.buttons |= known->button;
        }
        return hold;
    }
};

} // namespace

Replay readReplayFile(const QString& path, ReadingNotes* notes) {
    return namingFile(path, [&] { return ReplayReader::read(parseJsonObject(readFile(path)), notes); });
}

bool isReplayFile(const QString& path) {
    try {
        return path.endsWith(u".json", Qt::CaseInsensitive) && isPlainFile(path) &&
               readFileStart(path, 4096).contains("\"game\"");
    } catch (const FileError&) {
        return false;
    }
}

void writeReplayFile(const QString& path, const Replay& replay) {
    namingFile(path, [&] { saveFile(path, replayToBytes(replay)); });
}

Replay replayFromBytes(const QByteArray& bytes) {
    return ReplayReader::read(parseJsonObject(bytes), nullptr);
}

QByteArray replayToBytes(const Replay& replay) {
    QByteArray level;
    if (replay.setup.level) {
        requireReadable(*replay.setup.level);
        level = jsonOf(levelToText(*replay.setup.level));
    }
    QByteArray bytes =
        QByteArray::fromStdString(replayText(replay, {level.constData(), level.constData() + level.size()}));
    requireJsonSize(bytes);
    return bytes;
}

QJsonObject outcomeToJson(const Outcome& outcome) {
    return {
        {"ticks", outcome.ticks}, {"score", outcome.score}, {"deaths", outcome.deaths}, {"cleared", outcome.cleared}};
}

} // namespace sortie
