import SwiftUI

struct PrescriptionView: View {
  let medication: String
  let diagnosis: String
  @State private var away = false

  var body: some View {
    ZStack {
      VStack {
        Text(medication)
        Text(diagnosis)
      }
      if away { Rectangle().fill(.background).ignoresSafeArea() }
    }
    .onReceive(NotificationCenter.default.publisher(for: UIApplication.willResignActiveNotification)) { _ in away = true
    }
    .onReceive(NotificationCenter.default.publisher(for: UIApplication.didBecomeActiveNotification)) { _ in away = false
    }
  }
}
