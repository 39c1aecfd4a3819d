import Foundation

enum AppAction {
  case showTab(String)
  case signOut
}

protocol SessionService {
  func signOut()
}

final class AppStore: ObservableObject {
  @Published var tab = "home"
  let session: SessionService

  init(session: SessionService) { self.session = session }

  func send(_ action: AppAction) {
    switch action {
    case .showTab(let name): tab = name
    case .signOut: session.signOut()
    }
  }
}
