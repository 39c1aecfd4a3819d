import SwiftUI

struct PlantSearchView: View {
  @StateObject private var model = PlantSearchModel()

  var body: some View {
    TextField("Search", text: $model.query)
    PlantList(predicate: model.predicate)
  }
}
