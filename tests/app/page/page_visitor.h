#pragma once

#include "game/files/export/page_export.h"
#include "game/files/replay_file.h"
#include "tests/browser/chromium.h"
#include "tests/support/test_files.h"
#include "tests/support/test_support.h"

#include <QJsonArray>
#include <QUrl>

namespace sortie::test {

/// Someone who was sent a page. Time passes only when it is told to.
class PageVisitor : public Chromium {
public:
    /// Open sky, and a target in the ship's line of fire.
    static Level skyLevel(int columns, bool wide, const std::string& name = "Sky") {
        Level level(columns);
        level.set({2, 6}, markerGlyph(1));
        level.set({12, 6}, Glyph::Mystery);
        level.settings.name = name;
        level.settings.wide = wide;
        level.settings.waves.fill({});
        return level;
    }

    void arrive(const Device& device = {}) { openTab(device, bytesOf(SORTIE_SOURCE_DIR "/tests/app/page/spy.js")); }
    /// From a file, in the tab that is open.
    void load(const QByteArray& page) {
        visit(url = QUrl::fromLocalFile(writeBytes(m_pages.filePath("page.html"), page)).toString());
    }
    void visit(const QString& address) {
        go(address);
        evaluate("spy.ready");
        frames(1);
    }
    void open(const Level& level, const Device& device = {}) {
        arrive(device);
        load(pageBytes(pageOfLevel(level, {})));
    }

    void frames(int count, int hertz = 60) { evaluate(QString("spy.frames(%1, %2)").arg(count).arg(hertz)); }
    void hurry(int ticks) { evaluate(QString("spy.hurry(%1)").arg(ticks)); }
    void type(const QString& code, const QString& key = {}) {
        for (const bool down : {true, false})
            setKey(code, key.isEmpty() ? code : key, down);
    }

    /// What is written in a font, with where.
    QJsonObject labels() { return evaluate("spy.game.paint(), spy.labels").toObject(); }
    bool shows(const QString& text) { return labels().contains(text); }
    QPointF placeOf(const QString& text) {
        const QJsonObject shown = labels();
        if (!shown.contains(text))
            throw std::runtime_error(("“" + text + "” is not among: " + shown.keys().join(" | ")).toStdString());
        return {shown[text][0].toDouble(), shown[text][1].toDouble()};
    }
    void choose(const QString& text) { click(placeOf(text)); }
    void tap(QPointF place) {
        touch({place});
        touch({});
    }
    /// By way of the pause menu.
    Replay saveReplay() {
        type("Escape");
        choose("Save the replay");
        return readReplayFile(waitForDownload());
    }

    QString url;

private:
    QTemporaryDir m_pages;
};

} // namespace sortie::test
