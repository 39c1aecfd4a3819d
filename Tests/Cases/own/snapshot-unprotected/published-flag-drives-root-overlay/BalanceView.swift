import SwiftUI

struct BalanceView: View {
  let accountBalance: Decimal

  var body: some View { Text(accountBalance.formatted()) }
}
