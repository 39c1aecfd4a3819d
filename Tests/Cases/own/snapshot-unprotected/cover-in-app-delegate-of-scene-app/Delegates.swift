import UIKit

@main
final class AppDelegate: UIResponder, UIApplicationDelegate {
  private let cover = UIVisualEffectView(effect: UIBlurEffect(style: .regular))

  func application(
    _ application: UIApplication, configurationForConnecting session: UISceneSession, options: UIScene.ConnectionOptions
  ) -> UISceneConfiguration {
    let configuration = UISceneConfiguration(name: nil, sessionRole: session.role)
    configuration.delegateClass = SceneDelegate.self
    return configuration
  }

  func applicationDidEnterBackground(_ application: UIApplication) {
    cover.frame = UIScreen.main.bounds
    application.windows.first?.addSubview(cover)
  }
}

final class SceneDelegate: UIResponder, UIWindowSceneDelegate {
  var window: UIWindow?

  func scene(_ scene: UIScene, willConnectTo session: UISceneSession, options: UIScene.ConnectionOptions) {
    window = (scene as? UIWindowScene).map(UIWindow.init(windowScene:))
    window?.rootViewController = SavingsController()
    window?.makeKeyAndVisible()
  }
}
