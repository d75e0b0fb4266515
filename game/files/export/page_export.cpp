#include "game/files/export/page_export.h"

#include "game/files/file_path.h"
#include "game/files/file_reading.h"
#include "game/files/overwrite_guard.h"
#include "game/files/page/page_markup.h"
#include "game/files/safe_save.h"
#include "game/files/score_table.h"
#include "game/files/set_progress.h"
#include "game/scramble/parcel/parcel.h"

#include <QCoreApplication>
#include <QFileInfo>

#include <algorithm>

namespace sortie {
namespace {

Parcel parcelOf(const PageLevels& content) {
    const PageLevels::SetHeading heading = content.set.value_or(PageLevels::SetHeading());
    Parcel parcel{heading.name.toStdString(), heading.author.toStdString()};
    std::vector<std::shared_ptr<const Level>> levels(content.levels.size());
    std::ranges::transform(content.levels, levels.begin(), &PageLevels::Entry::level);
    const SetProgress progress({heading.name, heading.author}, levels);
    for (int index = 0; const PageLevels::Entry& entry : content.levels) {
        const std::string& name = entry.level->settings.name;
        parcel.levels.push_back({entry.level, name.empty() ? entry.stem.toStdString() : name,
                                 scoreIdOf(*entry.level).toStdString(), progress.keyOf(index++).toStdString()});
    }
    return parcel;
}

QByteArray escaped(const std::string& text) {
    constexpr int longest = 300;
    return QString::fromStdString(text).left(longest).toHtmlEscaped().toUtf8();
}

/// It overwrites nothing, whatever a page calls its levels.
QString makeFolderBeside(const QString& path) {
    std::error_code error;
    for (int number = 1; !error || error == std::errc::file_exists; ++number) {
        const QString folder = pathBeside(path, QFileInfo(path).completeBaseName() + "-levels" +
                                                    (number > 1 ? '-' + QString::number(number) : QString()));
        if (std::filesystem::create_directory(nativePath(folder), error))
            return folder;
    }
    throw FileError(QCoreApplication::translate("PageFile", "Cannot make a folder for the levels: %1.")
                        .arg(QString::fromLocal8Bit(error.message().c_str())));
}

} // namespace

QByteArray pageBytes(const PageLevels& content, const std::optional<Replay>& replay) {
    const QByteArray levels = levelsElement(content);
    Parcel parcel = parcelOf(content);
    parcel.replay = replay;
    const Parcel::Entry& first = parcel.levels.front();
    const QByteArray head = "<title>" + escaped(content.set ? parcel.setName : first.title) + "</title>\n" +
                            R"(<meta name="description" content=")" + escaped(first.level->settings.description) +
                            "\">\n";
    constexpr int quickEffort = 2;
    const QByteArray forModule =
        packedElement("sortie-parcel", QByteArray::fromStdString(packed(std::move(parcel))), quickEffort);

    const QByteArray blank = readFile(":/page/blank.html");
    const QByteArrayView place = "<!--content-->\n";
    const qsizetype at = blank.indexOf(place);
    QByteArray page = blank.first(at) + levels + head + forModule + blank.sliced(at + place.size());
    requireFileSize(page.size());
    return page;
}

void exportPage(const QString& path, const PageLevels& content, const std::optional<Replay>& replay, bool force) {
    namingFile(path, [&] {
        OverwriteGuard(path, {}, force).allowPage(content.set.has_value());
        saveFile(path, pageBytes(content, replay));
    });
}

PageLevels pageOfLevel(const Level& level, const QString& pagePath) {
    // Hosts such as itch.io want the page to be called index.html.
    const QString stem = QFileInfo(pagePath).completeBaseName();
    return {{{std::make_shared<const Level>(level), stem == u"index" ? "Sortie" : stem}}};
}

PageLevels pageOfSet(const LevelSet& set, const QString& setPath, const std::function<Level(const QString&)>& read) {
    const QString stem = QFileInfo(setPath).completeBaseName();
    PageLevels content{.set = {{!set.name.isEmpty() ? set.name : !stem.isEmpty() ? stem : "Sortie", set.author}}};
    for (int index = 0; const std::shared_ptr<const Level>& level : loadLevels(set, read))
        content.levels.push_back({level, QFileInfo(set.levels[index++]).completeBaseName()});
    return content;
}

void unpackPage(const PageLevels& content, const QString& setPath, bool force) {
    const PageLevels::SetHeading heading = content.set.value_or(PageLevels::SetHeading());
    LevelSet set{heading.name, heading.author};
    namingFile(setPath, [&] {
        if (!force && fileExists(setPath))
            throw WouldLose({QCoreApplication::translate("PageFile", "the set that it lists")});
        const QString folder = makeFolderBeside(setPath);
        for (const PageLevels::Entry& entry : content.levels) {
            set.levels << QString("%1/%2-%3.js")
                              .arg(folder, QString::number(set.levels.size() + 1).rightJustified(2, u'0'),
                                   fileStemOf(entry.stem, "level"));
            saveFile(set.levels.last(), levelFileToBytes(*entry.level, {}, LevelForm::Script));
        }
    });
    writeSetFile(setPath, set, force);
}

} // namespace sortie
