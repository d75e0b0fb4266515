#include "game/files/set_file.h"

#include "game/files/file_path.h"
#include "game/files/file_reading.h"
#include "game/files/overwrite_guard.h"
#include "game/files/safe_save.h"

#include <QCoreApplication>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

namespace sortie {
namespace {

constexpr int setFormat = 1;

struct SetRules {
    Q_DECLARE_TR_FUNCTIONS(SetFile)

public:
    static void requireSize(qsizetype bytes) {
        if (bytes > maxSetBytes)
            throw FileError(tr("The set is larger than the limit of %1 MiB.").arg(maxSetBytes >> 20));
    }

    static void requireFormat(const QJsonValue& format) {
        if (format.isUndefined())
            throw FileError(tr("This is not a set of levels: it has no “format”."));
        if (format != setFormat)
            throw FileError(tr("The set has format %1, and this version of Sortie reads only format %2.")
                                .arg(shownJson(format), QString::number(setFormat)));
    }

    static QString takeText(QJsonObject& json, const QString& key) {
        const QJsonValue value = json.take(key);
        if (!value.isString() && !value.isUndefined() && !value.isNull())
            throw FileError(tr("“%1” must be text in quotes.").arg(key));
        return value.toString();
    }

    static QStringList takeNames(QJsonObject& json) {
        const QJsonValue list = json.take(u"levels");
        if (!list.isArray())
            throw FileError(tr("“levels” must be a list of file names."));
        QStringList names;
        for (const QJsonValue entry : list.toArray()) {
            names << entry.toString();
            if (names.last().trimmed().isEmpty() || names.last().contains(QChar::Null) || !names.last().isValidUtf16())
                throw FileError(tr("Entry %1 of “levels” is not a file name.").arg(names.size()));
        }
        requireFitForSet(names);
        return names;
    }

    static void requireCount(qsizetype levels) {
        if (levels > maxSetLevels)
            throw FileError(tr("The set has %1 levels, and the limit is %2.").arg(levels).arg(maxSetLevels));
    }

    static void requireAny(const LevelSet& set) {
        if (set.levels.isEmpty())
            throw FileError(tr("The set has no levels."));
    }

    static void requireColumns(int columns) {
        if (columns > maxSetColumns)
            throw FileError(tr("The set’s levels have more than the limit of %L1 columns in all.").arg(maxSetColumns));
    }

    static QString otherContent() { return tr("what it holds, which is not a set that this version can read"); }
};

/// The levels are beside the file itself, and not beside a link to it.
QString homeOfSet(const QString& path) {
    std::error_code error;
    return std::filesystem::is_symlink(nativePath(path), error) ? pathFromNative(linkTarget(path)) : path;
}

std::filesystem::path withRealFolder(const QString& path) {
    return linkTarget(pathBeside(path, ".")) / nativePath(path).filename();
}

QString levelPathOf(const QString& home, QString name) {
    // As typed on Windows, or with a stray space.
    if (!fileExists(pathBeside(home, name)))
        name = name.trimmed().replace(u'\\', u'/');
    const QString joined = pathBeside(home, name);
    const QString clean = QDir::cleanPath(joined);
    // Out of a linked folder, ".." does not lead where its spelling suggests.
    return isResource(home) || linkTarget(clean) == linkTarget(joined) ? clean : pathFromNative(withRealFolder(joined));
}

QString levelNameOf(const QString& home, const QString& level) {
    QString direct = pathFromNative(
        nativePath(absolutePath(level)).lexically_relative(nativePath(absolutePath(home)).parent_path()));
    if (!direct.isEmpty() && !direct.startsWith(u".."))
        return direct;
    return pathFromNative(withRealFolder(level).lexically_proximate(withRealFolder(home).parent_path()));
}

} // namespace

bool isSetPath(const QString& path) {
    return path.endsWith(u".sortie", Qt::CaseInsensitive);
}

void requireFitForSet(const QStringList& levels) {
    SetRules::requireCount(levels.size());
    for (const QString& path : levels)
        if (isSetPath(path))
            throw FileError(
                QCoreApplication::translate("SetFile", "“%1” is a set, and a set cannot hold another.").arg(path));
}

void requireSetSize(qsizetype levels, int columns) {
    SetRules::requireCount(levels);
    SetRules::requireColumns(columns);
}

LevelSet readSetFile(const QString& path) {
    requirePlainIfPresent(path);
    return setFromBytes(readFileStart(path, maxSetBytes + 1), path);
}

LevelSet setFromBytes(const QByteArray& bytes, const QString& path) {
    return namingFile(path, [&] {
        SetRules::requireSize(bytes.size());
        LevelSet set;
        // Copied key by key, since Qt hides a BOM at the start of one, which would then be written twice.
        const QJsonObject json = parseJsonObject(bytes);
        for (auto entry = json.begin(); entry != json.end(); ++entry)
            set.others.insert(entry.key(), entry.value());
        SetRules::requireFormat(set.others.take(u"format"));
        set.name = SetRules::takeText(set.others, "name");
        set.author = SetRules::takeText(set.others, "author");
        for (const QString& name : SetRules::takeNames(set.others))
            set.levels << levelPathOf(homeOfSet(path), name);
        requireFitForSet(set.levels);
        return set;
    });
}

QByteArray setToBytes(const LevelSet& set, const QString& path) {
    requireFitForSet(set.levels);
    QJsonArray names;
    for (const QString& level : set.levels)
        names.append(levelNameOf(homeOfSet(path), level));
    QJsonObject json = set.others;
    json["format"] = setFormat;
    json["name"] = set.name;
    json["author"] = set.author;
    json["levels"] = names;
    QByteArray bytes = QJsonDocument(json).toJson();
    SetRules::requireSize(bytes.size());
    return bytes;
}

QByteArray writeSetFile(const QString& path, const LevelSet& set, bool force) {
    return namingFile(path, [&] {
        QByteArray bytes = setToBytes(set, path);
        try {
            if (!force && isPlainFile(path) && !readFileStart(path, 1).isEmpty())
                readSetFile(path);
        } catch (const FileError&) {
            throw WouldLose({SetRules::otherContent()});
        }
        saveFile(path, bytes);
        return bytes;
    });
}

QStringList expandSets(const QStringList& paths) {
    QStringList levels;
    for (const QString& path : paths) {
        if (!isSetPath(path)) {
            levels << path;
            continue;
        }
        const LevelSet set = readSetFile(path);
        namingFile(path, [&] { SetRules::requireAny(set); });
        for (const QString& level : set.levels)
            requirePlainIfPresent(level);
        levels += set.levels;
    }
    return levels;
}

LevelFile readLevelOfSet(const QString& path, const QString& encoding) {
    requirePlainIfPresent(path);
    return readLevelFile(path, encoding);
}

std::vector<std::shared_ptr<const Level>> loadLevels(const LevelSet& set,
                                                     const std::function<Level(const QString&)>& read) {
    SetRules::requireAny(set);
    std::vector<std::shared_ptr<const Level>> levels;
    int columns = 0;
    for (const QString& path : set.levels) {
        levels.push_back(std::make_shared<const Level>(read(path)));
        SetRules::requireColumns(columns += levels.back()->columns());
    }
    return levels;
}

} // namespace sortie
