import SwiftUI

struct SettingsView: View {
  @AppStorage("cardStyle") var cardStyle = "compact"
  @AppStorage("healthSyncEnabled") var healthSyncEnabled = false
  @AppStorage("bloodPressureUnit") var bloodPressureUnit = "mmHg"
  var body: some View { Toggle("Sync", isOn: $healthSyncEnabled) }
}
