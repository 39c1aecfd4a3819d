import SwiftUI
import os

struct Links: View {
  var body: some View {
    Text("Home").onOpenURL { url in
      Logger().info("Opened \(url.path)")
      os_log("Opened %@", url.path)
      print("Opened \(url.path) 100%")
    }
  }
}
