import UIKit

final class Curtain {
  private var window: UIWindow?

  func lower(over scene: UIWindowScene) {
    let cover = UIWindow(windowScene: scene)
    cover.rootViewController = UIViewController()
    cover.backgroundColor = .black
    cover.windowLevel = .alert + 1
    cover.makeKeyAndVisible()
    window = cover
  }

  func raise() { window = nil }
}
