#include "game/desktop/text/translation.h"

#include "game/core/phrase_text.h"

#include <QCoreApplication>
#include <QEvent>
#include <QPointer>

namespace sortie {
namespace {

/// One filter serves every owner, since each filter on the application sees all of its events.
class LanguageWatcher : public QObject {
public:
    static LanguageWatcher& instance() {
        static QPointer<LanguageWatcher> watcher;
        if (!watcher)
            watcher = new LanguageWatcher(QCoreApplication::instance());
        return *watcher;
    }

    void add(QObject* owner, std::function<void()> setTexts) {
        std::erase_if(m_listeners, [](const Listener& listener) { return !listener.owner; });
        m_listeners.push_back({owner, std::move(setTexts)});
    }

private:
    struct Listener {
        QPointer<QObject> owner;
        std::function<void()> setTexts;
    };

    explicit LanguageWatcher(QObject* application) : QObject(application) { application->installEventFilter(this); }

    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() == QEvent::LanguageChange && watched == parent()) {
            // A listener may make or delete others.
            for (const Listener& listener : std::vector(m_listeners))
                if (listener.owner)
                    listener.setTexts();
        }
        return false;
    }

    std::vector<Listener> m_listeners;
};

} // namespace

QString toText(const Phrase& phrase) {
    const QString pattern =
        phrase.context != nullptr ? QCoreApplication::translate(phrase.context, phrase.source) : phrase.source;
    return filledIn(pattern, phrase, [](const auto& argument) {
        const char32_t* character = std::get_if<char32_t>(&argument);
        return character != nullptr ? QString::fromUcs4(character, 1)
                                    : QString::fromStdString(std::get<std::string>(argument));
    });
}

void keepTranslated(QObject* owner, std::function<void()> setTexts) {
    setTexts();
    LanguageWatcher::instance().add(owner, std::move(setTexts));
}

} // namespace sortie
