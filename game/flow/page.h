#pragma once

#include "game/core/game.h"
#include "game/flow/command.h"

#include <functional>
#include <string>

namespace sortie {

/// A screenful of choices, drawn in the picture over whatever is there. The flow's owner makes it.
struct Page {
    using Action = std::function<void()>;
    using Scenery = std::function<void(Picture&)>;
    enum class Layout : std::uint8_t { List, Map, Letters };

    struct Item {
        Phrase text;
        Action choose; ///< With neither this nor `adjust`, it is greyed out.
        Phrase value;
        Phrase hint;
        std::function<void(int by)> adjust; ///< For Left and Right.
        Colour colour = 0;                  ///< Of a place on a map,
        std::string_view badge;             ///< and the sprite beside it.
        Scenery scenery;                    ///< Behind the page while this is selected, in place of the page's own.
    };

    Phrase heading;
    std::vector<Item> items; ///< The last one is also what Back chooses.
    Layout layout = Layout::List;
    int firstSelected = 0;
    Scenery scenery;
    /// Only for Letters: the text so far, and what to do with a typed character, or with none to rub one out.
    std::string text;
    std::function<void(const std::string&)> type;
};

/// Shows a page, and knows which item is selected. What is chosen comes back as an action, which may be empty.
class PageView {
public:
    static constexpr double widestRow = 440;

    PageView(const GameInfo& game, Page page);

    const Page& page() const { return m_page; }
    int selected() const { return m_selected; }
    /// The selection stays if the page has the same heading.
    void replace(Page page);
    Page::Action press(Command command);
    /// A key that may both type a `text` and stand for a command.
    Page::Action press(std::optional<Command> command, const std::string& text);
    Page::Action point(PointF place, bool pressed);
    void draw(Picture& picture) const;

private:
    BoxF boxOf(int index) const;
    void moveToward(Point way);
    void drawRow(Picture& picture, int index) const;
    void drawPlace(Picture& picture, int index) const;

    const GameInfo* m_game;
    Page m_page;
    int m_selected;
    bool m_picking = false; ///< Letters are being chosen with the arrows, so the key that shoots takes one.
};

} // namespace sortie
