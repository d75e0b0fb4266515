#pragma once

#include <QCache>
#include <QImage>
#include <QList>

#include <future>
#include <map>
#include <memory>
#include <string>
#include <string_view>

class QSvgRenderer;

namespace sortie {

QString spritePath(std::string_view name);
QImage spriteImage(std::string_view name, QSize size);

/// Sprites rendered once at the size they are shown, so that drawing one is a plain copy and is always sharp.
class SpriteCache {
public:
    struct Pose {
        QSize size;
        int degrees = 0;
        QRgb tint = 0; ///< Unless 0, replaces every colour.
        bool operator==(const Pose&) const = default;
    };
    /// A part of a sprite that is not empty. `at` is from the corner of the sprite's box, before it is turned.
    struct Cutout {
        QPoint at;
        QImage image;
    };

    SpriteCache();
    ~SpriteCache();

    QList<Cutout> get(std::string_view name, const Pose& pose);
    /// Has the sprite rendered on another thread. That takes one at a time, so ask again with each frame.
    void prepare(std::string_view name, const Pose& pose);

private:
    struct Key {
        QSvgRenderer* drawing;
        Pose pose;
        bool operator==(const Key&) const = default;
        friend size_t qHash(const Key& key, size_t seed) {
            return qHashMulti(seed, key.drawing, key.pose.size, key.pose.degrees, key.pose.tint);
        }
    };

    Key keyOf(std::string_view name, Pose pose);
    QList<Cutout> keep(const Key& key, QList<Cutout> cutouts);

    std::map<std::string, std::unique_ptr<QSvgRenderer>, std::less<>> m_drawings;
    QCache<Key, QList<Cutout>> m_kept;
    Key m_comingKey{};
    std::future<QList<Cutout>> m_coming;
};

} // namespace sortie
