import Combine
import Foundation

final class AccountViewModel {
  @Published var availableBalance: Decimal = 0
}
