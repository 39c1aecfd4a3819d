import Combine
import UIKit

final class PrivacyService {
  private var overlay: UIWindow?
  private var bag = Set<AnyCancellable>()

  func start(in scene: UIWindowScene) {
    NotificationCenter.default.publisher(for: UIApplication.didEnterBackgroundNotification)
      .sink { [weak self] _ in
        let window = UIWindow(windowScene: scene)
        window.windowLevel = .alert + 1
        window.rootViewController = UIStoryboard(name: "LaunchScreen", bundle: nil).instantiateInitialViewController()
        window.isHidden = false
        self?.overlay = window
      }
      .store(in: &bag)
    NotificationCenter.default.publisher(for: UIApplication.willEnterForegroundNotification)
      .sink { [weak self] _ in self?.overlay = nil }
      .store(in: &bag)
  }
}
