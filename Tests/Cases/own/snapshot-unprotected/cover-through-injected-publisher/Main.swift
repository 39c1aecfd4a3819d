import Combine
import SwiftUI

struct CodeList: View {
  let totpCode: String
  var body: some View { Text(totpCode) }
}
struct Lifecycle {
  var willResignActivePublisher: AnyPublisher<Void, Never> {
    NotificationCenter.default.publisher(for: UIApplication.willResignActiveNotification).map { _ in }
      .eraseToAnyPublisher()
  }
}
final class Curtain {
  let overlayWindow = UIWindow()
  var bag = Set<AnyCancellable>()
  init(willResignActivePublisher: AnyPublisher<Void, Never>) {
    willResignActivePublisher.sink { [weak self] in self?.lock() }.store(in: &bag)
  }
  func lock() { overlayWindow.makeKeyAndVisible() }
}
@main final class AppDelegate: UIResponder, UIApplicationDelegate {
  let curtain = Curtain(willResignActivePublisher: Lifecycle().willResignActivePublisher)
}
