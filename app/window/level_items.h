#pragma once

#include "editor/check/background_work.h"
#include "game/flow/page.h"
#include "game/scramble/level/level.h"

#include <QStringList>

#include <map>

namespace sortie {

/// A view from the middle of a level. The other games have no landscape.
Page::Scenery sceneryOf(const GameInfo& game, const std::shared_ptr<const Level>& level);
/// A score for a menu, or a dash for none.
Phrase bestOf(int score);

/// What a menu shows of files of levels and sets. Each is read once, and those after a long level in the background.
class LevelItems {
public:
    /// `changed` is called when more is known.
    explicit LevelItems(std::function<void()> changed) : m_changed(std::move(changed)) {}

    /// One for each path, with no action yet.
    std::vector<Page::Item> of(const QStringList& paths, const GameInfo& game);
    void forget();

private:
    std::function<void()> m_changed;
    std::map<QString, Page::Item> m_items;
    BackgroundWork m_work{QThread::NormalPriority};
};

} // namespace sortie
