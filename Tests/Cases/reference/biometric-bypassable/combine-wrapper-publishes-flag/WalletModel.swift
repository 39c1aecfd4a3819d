import Combine
import Foundation

final class WalletModel: ObservableObject {
  @Published var isUnlocked = false

  func unlock() {
    Biometrics().verify().receive(on: DispatchQueue.main).assign(to: &$isUnlocked)
  }
}
